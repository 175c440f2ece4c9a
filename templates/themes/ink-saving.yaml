# No filled pieces and no scenery. The other keys are explained in the black-and-white theme.
format: 1
solid-pieces: no
show-scenery: no
