"""The books that code keeps for a resident: ties, news, commitments and goals."""
