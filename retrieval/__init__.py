"""The deterministic core: standards, names, encoder, store, ranking and decisions."""

import os

# ONNX Runtime stores a device id and queues an event as it is imported, before any call can stop it. The
# encoder and Chroma are both reached through this package, and child processes inherit the settings.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
