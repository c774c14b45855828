# Apart from environment.yml, as jaxlib and PyTorch cannot be installed together.
name: descent-optax
channels: [conda-forge]
dependencies:
  - python=3.12
  - optax=0.2.8
  - jaxlib=*=cpu*
  - pyyaml=6.0.3
