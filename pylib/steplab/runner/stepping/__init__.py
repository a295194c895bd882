"""Records a program step by step. Only a job that records imports it, so others are no slower."""
