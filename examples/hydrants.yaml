name: hydrants
description: A fire service's register of hydrants.
entities:
  - name: Hydrant
    attributes:
      - {name: hydrant_id, description: The hydrant's number in the register., type: identifier, required: true, unique: true}
      - {name: owner, description: The organisation that owns the hydrant., type: string, required: true}
      - {name: street, description: The street that it stands in., type: string}
      - {name: district, description: The fire station's district., type: string}
      - {name: latitude, description: Degrees north., type: number}
      - {name: longitude, description: Degrees east., type: number}
      - {name: kind, description: How it is built., type: enum, values: [pillar, underground, wall]}
      - {name: manufacturer, description: The company that made it., type: string}
      - {name: outlets, description: The number of hose connections., type: integer, range: [1, 6]}
      - {name: main_diameter, description: The diameter of the water main that feeds it., type: number, unit: mm, range: [50, 1200]}
      - {name: static_pressure, description: The pressure with no water flowing., type: number, unit: kPa, range: [50, 1200]}
      - {name: residual_pressure, description: The pressure during a flow test., type: number, unit: kPa, range: [20, 1200]}
      - {name: flow_rate, description: The flow measured in the last test., type: number, unit: L/s, range: [1, 300], required: true}
      - {name: installed_on, description: The day that it was installed., type: date}
      - {name: inspected_on, description: The day of the last inspection., type: date}
      - {name: inspector, description: Who inspected it last., type: string}
      - {name: status, description: Whether it can be used., type: enum, values: [in service, out of service, removed]}
