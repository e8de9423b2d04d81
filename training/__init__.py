"""Scripts that rebuild iriscam/models; see its MODEL_CARD.md."""
