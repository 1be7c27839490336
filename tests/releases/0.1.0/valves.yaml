name: valves
entities:
  - name: Valve
    attributes:
      - {name: Tag, description: The valve's identifier., type: identifier}
      - {name: Bore, description: The valve's inner diameter., type: number, unit: mm}
      - {name: Turns, description: The turns from open to shut., type: integer}
