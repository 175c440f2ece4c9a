# Sand, water and indigo. The sides still differ by lightness and emblem, so a grey copy plays as well.
# The keys are explained in the black-and-white theme.
format: 1
lines: "#4a2c17"
ground: "#f7ebd0"
water: "#a9d9ec"
scenery: "#2f6f5e"
marks: "#b3261e"
black-piece: "#1d2b53"
black-emblem: "#f6c85f"
white-piece: "#ffffff"
white-emblem: "#9c3d12"
solid-pieces: yes
show-scenery: yes
