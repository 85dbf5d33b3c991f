"""One resident: memory, retrieval, reflection, plans, reactions and speech. It never sees a map or another mind."""
