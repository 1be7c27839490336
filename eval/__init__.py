"""Metrics, labelled cases, baseline matchers and benchmarks."""
