- id: pytorch-form
  from: torch-rmsprop
  says: This is the RMSProp of PyTorch and Tribuo, which you will write in `torch-rmsprop`. It adds ε after the root; this rule has ε inside it.
