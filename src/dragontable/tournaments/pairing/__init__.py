"""Who meets whom, and in which seats. The same question always gets the same answer."""
