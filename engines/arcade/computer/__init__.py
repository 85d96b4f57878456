"""The computer players: `styles` plays, `offers` trades, `valuation` judges, and `buyer` is the baseline."""
