from rulesets.space_crusade.mission import FIRST, Mission

MISSION = Mission(
    title="Seek and Destroy",
    brief="Destroy the dreadnought. Rubble blocks some corridors: any hit clears it.",
    goal=FIRST,
    quarry="D",
    tracked=True,
    secondary=(("A", 1),),
    turns=20,
    score=30,
    guards="DG",
    aliens="GGGGOOOA",
    reserves="GGOO",
    arrivals=1,
    plan="""
#################
#.....#22#...#11#
#.....#22#...#11#
#.....#22#...#11#
#.....#..#...#..#
#.....+..+...#..#
#.....+..+...#..########
#######..#####..#......#
#333......R.....#......#
#333......R.....+..v...#
#######..#####..+......#
#.....#..#...#..#......#
#..v..+..#.v.#..####++##
#.....+..+...#.....Rv..#
#.....#..+...#.....R...#
####++#..#####..####++##
#.....#..#...#..#......#
#.....#..+...#..#......#
#.....#..+...#..#......#
#..v..#..#.v.+..#..D...#
#.....+..#...+v.+......#
#.....+..#...#..+......#
#.....#..#...#RR#......#
########################
""",
)
