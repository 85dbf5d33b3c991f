"""Looking into a run without changing it: its totals, its tables, and interviews."""
