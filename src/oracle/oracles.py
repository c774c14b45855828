"""The programs that compute golden values, each at full precision."""

import mpmath
import numpy
import scipy
import sklearn
import torch

PYTORCH = f"PyTorch {torch.__version__}"
MPMATH = f"mpmath {mpmath.__version__}"
NUMPY = f"NumPy {numpy.__version__}"
SCIPY = f"SciPy {scipy.__version__}"
SKLEARN = f"scikit-learn {sklearn.__version__}"

mpmath.mp.dps = 50
torch.set_default_dtype(torch.float64)
