title: Night Raid
include: common/skirmsh.yaml # want: missing-file
