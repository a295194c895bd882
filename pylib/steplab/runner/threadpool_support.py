"""Imported when threadpoolctl is installed, which scikit-learn asks to limit its threads."""

import warnings

# It warns that it cannot list the loaded libraries. There are no threads here to limit.
warnings.filterwarnings("ignore", category=RuntimeWarning, module="threadpoolctl")
