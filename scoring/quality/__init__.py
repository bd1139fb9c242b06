"""The five metrics, and the claims and evidence behind them."""
