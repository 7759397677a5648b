"""A career: scenarios that bring in the modules one by one."""
