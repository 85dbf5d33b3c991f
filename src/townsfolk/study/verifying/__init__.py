"""Running a run again from its recorded answers, with no model, to see that it comes out the same."""
