title: Night Raid
include: common/skirmish.yaml
