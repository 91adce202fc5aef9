title: Retreat
include: common/skirmish.yaml
