format: 1
name: pumps
description: The pumps of a town's lift stations.
entities:
  - name: Pump
    description: A pump in a lift station.
    labels: {ko: 펌프}
    aliases: [lift pump]
    decoys: [motor serial]
    attributes:
      - {name: Tag, description: The pump's identifier., type: identifier}
      - name: Head
        description: The height that the pump lifts water at its duty point.
        labels: {ko: 양정}
        aliases: [TDH]
        type: number
        unit: m
        range: [1, 200]
        missing: ["-1"]
      - {name: Flow, description: The flow at the duty point., type: number, unit: L/s, range: [1, 5000]}
      - name: Duty
        description: Whether the pump runs or stands by.
        type: enum
        values: [DUTY, STANDBY]
        codes: {STANDBY: [spare, 예비]}
      - {name: Installed, description: The day of installation., type: date}
      - name: Current
        description: The motor's current in each phase.
        parts: [L1, L2, L3]
anchors:
  - attribute: Head
    paraphrases: [lift height]
