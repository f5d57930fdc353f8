"""`escalafon doctor`: tries everything that the desk depends on, and says how to mend what fails."""
