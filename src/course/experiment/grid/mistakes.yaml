- id: rmsprop-decay-from-text
  edit: {"0.99, 1e-8": "0.9, 1e-8"}
  says: Your RMSProp decays by 0.9, as the paper's text says. Its runs used PyTorch's default, which is 0.99.
- id: adagrad-epsilon-from-text
  edit: {"1e-10": "1e-8"}
  says: Your Adagrad has ε = 1e-8, as the paper's text says. Its runs used PyTorch's default, which is 1e-10.
- id: momentum-ignored
  edit: {"(dimension, momentum)": "(dimension, 0.9)"}
  says: You use a momentum of 0.9 in every cell. The grid tries more than one, and passes it in.
- id: nesterov-is-momentum
  edit: {"new TorchNesterov": "new TorchMomentum"}
  says: Your NESTEROV is plain momentum.
- id: betas-exchanged
  edit: {"0.9, 0.999": "0.999, 0.9"}
  says: Your Adam has its betas the wrong way round. β₁ comes first.
- id: always-full-batch
  edit: {"batchSize == rows": "true"}
  says: You use all the rows whatever batch size is asked for.
