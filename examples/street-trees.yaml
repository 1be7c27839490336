name: street-trees
description: A city's register of street trees.
entities:
  - name: Tree
    attributes:
      - {name: tree_id, description: The tree's identifier in the register., type: identifier}
      - {name: species, description: The scientific name of the species., type: string}
      - name: trunk_diameter
        description: The diameter of the trunk at breast height.
        labels: {ko: 흉고 직경}
        aliases: [DBH]
        type: number
        unit: cm
        range: [2, 400]
      - {name: height, description: The height of the tree., type: number, unit: m, range: [1, 60]}
      - {name: planting_year, description: The year that the tree was planted., type: integer}
      - {name: condition, description: The health of the tree., type: enum, values: [good, fair, poor, dead]}
