name: descent-oracle
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13.0
  - scikit-learn=1.9.1
  - mpmath=1.4.1
  - numpy=2.5.4
  - keras=3.15.1
  - pandas=3.0.6
  - pyyaml=6.0.3
