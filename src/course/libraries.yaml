# The libraries in the exercises' pages. There, a row is [form, defaults, option, ...], and "?" marks
# an argument that has no default. DialectsTest runs the rows of the libraries that are marked as run.
PyTorch: 2.13, run
optax: 0.2.8, run
Keras: 3.15.1, run
Tribuo: 4.3.2, run
scikit-learn: 1.9, read from source
ND4J: 1.0.0-M2.1, read from source
DJL: 0.37, read from source
