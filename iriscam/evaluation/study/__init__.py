"""The low-resolution identification study of Alonso-Fernandez, Farrugia and Bigun."""
