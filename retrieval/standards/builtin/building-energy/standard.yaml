# Entity and attribute names, types, units and enum values come from FIWARE Smart Data Models
# (https://github.com/smart-data-models), CC BY 4.0; SolarEnergy is Apache-2.0, and the repository of Boiler,
# Chiller, BuildingSpace and Pump has no licence file. Types are simplified and units respelt.
# Descriptions, labels and ranges are model-written. Units, fractions and constraints follow the published schemas.
name: building-energy
description: Buildings, weather, meters, solar power, batteries, indoor climate and plant, after FIWARE Smart Data Models.
entities:
  - name: Building
    description: "A building as listed in a register, survey or benchmarking report: where it is, what it is used for and who owns it."
    context: &contextBuilding
      https://raw.githubusercontent.com/smart-data-models/dataModel.Building/master/context.jsonld
    required: [address, category, id, type]
    attributes:
      - &address
        name: address
        description: Postal address, whole or in parts.
        type: object
        parts:
          - {name: addressCountry, type: string}
          - {name: addressLocality, labels: {en: City}, type: string}
          - {name: addressRegion, type: string}
          - {name: district, type: string}
          - {name: postOfficeBoxNumber, type: string}
          - {name: postalCode, type: string}
          - {name: streetAddress, type: string}
          - {name: streetNr, labels: {en: House number}, type: string}
      - &alternateName
        name: alternateName
        description: Another name it goes by.
        type: string
      - &areaServed
        name: areaServed
        description: The area that it covers or serves.
        type: string
      - name: category
        description: What the building is used for.
        labels: {en: Building category}
        type: enum
        items: string
        values: [apartments, bakehouse, barn, bridge, bungalow, bunker, cathedral, cabin, carport, cemetery, chapel,
          church, civic, commercial, conservatory, construction, cowshed, detached, digester, dormitory,
          farm, farm_auxiliary, garage, garages, garbage_shed, grandstand, greenhouse, hangar, hospital,
          hotel, house, houseboat, hut, industrial, kindergarten, kiosk, mosque, office, parking, pavilion,
          public, residential, retail, riding_hall, roof, ruins, school, service, shed, shrine, stable,
          stadium, static_caravan, sty, synagogue, temple, terrace, train_station, transformer_tower,
          transportation, university, warehouse, water_tower]
      - name: collapseRisk
        description: How likely the building is to collapse.
        type: number
        range: [0, 1]
        minimum: 0
        maximum: 1
      - name: containedInPlace
        description: The geometry of the site or plot around the building.
        type: geometry
      - &dataProvider
        name: dataProvider
        description: Who supplied the harmonised record.
        type: string
      - &dateCreated
        name: dateCreated
        description: When the record was first stored.
        type: datetime
        format: date-time
      - &dateModified
        name: dateModified
        description: When the record was last changed.
        type: datetime
        format: date-time
      - &description
        name: description
        description: Free text about it.
        type: string
      - name: floorsAboveGround
        description: How many storeys stand above ground.
        type: integer
        range: [0, 170]
      - name: floorsBelowGround
        description: How many basement levels there are.
        type: integer
        range: [0, 15]
      - &id
        name: id
        description: The key that tells this record from all others.
        labels: {en: Identifier}
        type: identifier
        any_of: &ngsiIdentifier
          - {pattern: '^[\w\-\.\{\}\$\+\*\[\]`|~^@!,:\\]+$', min_length: 1, max_length: 256}
          - {format: uri}
      - &location
        name: location
        description: Where it is, as coordinates or a geometry.
        type: geometry
      - name: mapUrl
        description: A link to a map that shows the building.
        type: string
        relationship: true
        any_of: *ngsiIdentifier
      - &name
        name: name
        description: What it is called.
        type: string
      - name: occupier
        description: Who lives or works in the building.
        type: array
        relationship: true
        any_of: *ngsiIdentifier
        items: string
      - name: openingHours
        description: The days and hours when it is open.
        type: array
        items: string
      - &owner
        name: owner
        description: Who owns it.
        type: array
        any_of: *ngsiIdentifier
        items: string
      - name: peopleCapacity
        description: The most people the building may hold.
        type: integer
        range: [0, 200000]
        minimum: 0
      - name: peopleOccupancy
        description: How many people are in the building.
        type: integer
        range: [0, 200000]
        minimum: 0
      - &seeAlso
        name: seeAlso
        description: Links to further information.
        type: string
        format: uri
      - &source
        name: source
        description: The web address that the data first came from.
        type: string
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Building]
  - name: BuildingOperation
    description: A job carried out on a building, such as maintenance, repair or inspection, with its dates and state.
    context: *contextBuilding
    required: [endDate, id, refBuilding, startDate, type]
    attributes:
      - *alternateName
      - *dataProvider
      - *dateCreated
      - name: dateFinished
        description: When the work really ended.
        type: datetime
        format: date-time
      - *dateModified
      - name: dateStarted
        description: When the work really began.
        type: datetime
        format: date-time
      - *description
      - name: endDate
        description: When the work is due to end.
        labels: {en: Planned end date}
        type: datetime
        format: date-time
      - *id
      - *name
      - name: operationSequence
        description: The job's place in a series of jobs.
        type: array
        items: string
      - name: operationType
        description: The kind of work done.
        type: string
      - *owner
      - name: refBuilding
        description: The building that is worked on.
        labels: {en: Building reference}
        type: identifier
        any_of: *ngsiIdentifier
      - name: refOperator
        description: The person or firm doing the work.
        labels: {en: Operator reference}
        type: identifier
        any_of: *ngsiIdentifier
      - name: refRelatedBuildingOperation
        description: Other jobs in the same series.
        type: identifier
        any_of: *ngsiIdentifier
        items: string
      - name: refRelatedDeviceOperation
        description: The equipment that the job concerns.
        type: identifier
        any_of: *ngsiIdentifier
        items: string
      - name: result
        description: Whether the job succeeded or was broken off.
        type: enum
        values: [ok, aborted]
      - *seeAlso
      - *source
      - name: startDate
        description: When the work is due to begin.
        labels: {en: Planned start date}
        type: datetime
        format: date-time
      - name: status
        description: How far the job has come.
        type: enum
        values: [cancelled, finished, ongoing, planned, scheduled]
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [BuildingOperation]
  - name: WeatherObserved
    description: Weather recorded at one place and time, such as a row of a station's hourly or daily series.
    context: &contextWeather
      https://raw.githubusercontent.com/smart-data-models/dataModel.Weather/master/context.jsonld
    required: [dateObserved, id, location, type]
    attributes:
      - *address
      - &airQualityIndex
        name: airQualityIndex
        description: Overall air quality as an index number.
        type: number
        range: [0, 1000]
      - name: airQualityIndexForecast
        description: The air quality index that is expected.
        type: number
        range: [0, 1000]
      - name: airTemperatureForecast
        description: The air temperature that is expected.
        type: number
        unit: degC
        range: [-90, 60]
      - name: airTemperatureTSA
        description: Mean, lowest, highest and momentary air temperature of a period.
        labels: {en: Air temperature statistics}
        type: object
        unit: degC
        range: [-90, 60]
        parts:
          - {name: averageValue, type: number, unit: degC, range: [-90, 60]}
          - {name: instValue, labels: {en: Instantaneous value}, type: number, unit: degC, range: [-90,
                60]}
          - {name: maxOverTime, type: number, unit: degC, range: [-90, 60]}
          - {name: minOverTime, type: number, unit: degC, range: [-90, 60]}
      - *alternateName
      - name: aqiMajorPollutant
        description: The pollutant that decides the air quality index.
        labels: {en: Main pollutant}
        type: string
      - name: aqiMajorPollutantForecast
        description: The pollutant expected to decide the air quality index.
        labels: {en: Forecast main pollutant}
        type: string
      - *areaServed
      - &atmosphericPressure
        name: atmosphericPressure
        description: Barometric pressure of the air.
        type: number
        unit: hPa
        range: [500, 1100]
        minimum: 0
      - *dataProvider
      - *dateCreated
      - *dateModified
      - &dateObserved
        name: dateObserved
        description: Date and time of the reading.
        type: datetime
        format: date-time
      - *description
      - name: dewPoint
        description: The temperature at which the air's moisture would condense.
        type: number
        unit: degC
        range: [-90, 40]
      - name: diffuseIrradiation
        description: Sunlight arriving from the sky rather than straight from the sun.
        type: number
        unit: W/m^2
        range: [0, 1000]
        minimum: 0
      - name: directIrradiation
        description: Sunlight arriving straight from the sun.
        type: number
        unit: W/m^2
        range: [0, 1400]
        minimum: 0
      - &feelsLikeTemperature
        name: feelsLikeTemperature
        description: How warm or cold the air feels to a person.
        type: number
        unit: degC
        range: [-100, 75]
      - &gustSpeed
        name: gustSpeed
        description: Speed of the strongest short burst of wind.
        type: number
        unit: m/s
        range: [0, 115]
      - *id
      - &illuminance
        name: illuminance
        description: How bright the light is.
        type: number
        unit: lx
        range: [0, 150000]
        minimum: 0
      - *location
      - *name
      - *owner
      - &precipitation
        name: precipitation
        description: Depth of rain that fell.
        type: number
        unit: mm
        range: [0, 2000]
        minimum: 0
      - name: precipitationForecast
        description: Depth of rain that is predicted.
        type: number
        unit: mm
        range: [0, 2000]
      - name: pressureTendency
        description: Which way, or by how much, air pressure is changing.
        type: string
        any_of: [{values: [falling, raising, steady]}]
      - &refDevice
        name: refDevice
        description: The meter, sensor or station that took the reading.
        labels: {en: Device reference}
        type: identifier
        any_of: *ngsiIdentifier
      - &refPointOfInterest
        name: refPointOfInterest
        description: The named place that this record is tied to.
        labels: {en: Point of interest reference}
        type: identifier
      - &relativeHumidity
        name: relativeHumidity
        description: Moisture in the air relative to saturation.
        type: number
        minimum: 0
        maximum: 1
        <<: &share
          unit: dimensionless
          range: [0, 1]
          former_unit: percent
          source_units: &shares
            metric: &seldom_tiny {percent: [3, 100], dimensionless: [0.01, 1]}
            us: *seldom_tiny
      - name: relativeHumidityForecast
        description: The relative humidity that is expected.
        type: number
        <<: *share
      - *seeAlso
      - name: snowHeight
        description: Depth of the snow lying on the ground.
        type: number
        unit: cm
        range: [0, 1200]
        minimum: 0
      - name: solarRadiation
        description: Global solar irradiance.
        type: number
        unit: W/m^2
        range: [0, 1600]
        minimum: 0
      - *source
      - name: streamGauge
        description: Water level of a river or stream.
        type: number
        unit: cm
        range: [-500, 5000]
        minimum: 0
      - &temperature
        name: temperature
        description: Temperature of the air.
        type: number
        unit: degC
        range: [-90, 60]
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [WeatherObserved]
      - &uVIndexMax
        name: uVIndexMax
        description: Highest ultraviolet index of the period.
        labels: {en: Maximum UV index}
        type: number
        range: [0, 20]
        minimum: 0
      - &visibility
        name: visibility
        description: How far one can see.
        type: string
        any_of: [{values: [veryPoor, poor, moderate, good, veryGood, excellent]}]
      - &weatherType
        name: weatherType
        description: The weather in words, such as sunny or light rain.
        type: string
      - &windDirection
        name: windDirection
        description: The bearing that the wind blows from.
        type: number
        unit: degree
        range: [0, 360]
        minimum: 0
        maximum: 360
      - &windSpeed
        name: windSpeed
        description: How fast the wind blows.
        type: number
        unit: m/s
        range: [0, 90]
        minimum: 0
  - name: WeatherForecast
    description: Weather predicted for a place and a period, with the time the prediction was made.
    context: *contextWeather
    required: [dateIssued, id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *atmosphericPressure
      - *dataProvider
      - *dateCreated
      - name: dateIssued
        description: When the forecast was published.
        type: datetime
        format: date-time
      - *dateModified
      - name: dateRetrieved
        description: When the forecast was downloaded.
        type: datetime
        format: date-time
      - name: dayMaximum
        description: The day's highest predicted values.
        type: object
        parts:
          - {name: feelLikesTemperature, labels: {en: Feels-like temperature}, type: number, unit: degC,
              range: [-100, 75]}
          - {name: relativeHumidity, type: number, <<: *share, minimum: 0, maximum: 1}
          - {name: temperature, type: number, unit: degC, range: [-100, 75]}
      - name: dayMinimum
        description: The day's lowest predicted values.
        type: object
        parts:
          - {name: feelLikesTemperature, labels: {en: Feels-like temperature}, type: number, unit: degC,
              range: [-100, 75]}
          - {name: relativeHumidity, type: number, <<: *share, minimum: 0, maximum: 1}
          - {name: temperature, type: number, unit: degC, range: [-100, 75]}
      - *description
      - *feelsLikeTemperature
      - *gustSpeed
      - *id
      - *illuminance
      - *location
      - *name
      - *owner
      - name: precipitation
        description: Depth of rain that is predicted.
        type: number
        unit: mm
        range: [0, 2000]
        minimum: 0
      - name: precipitationProbability
        description: The chance that it will rain.
        type: number
        unit: percent
        range: [0, 100]
        minimum: 0
      - *refPointOfInterest
      - *relativeHumidity
      - *seeAlso
      - *source
      - *temperature
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [WeatherForecast]
      - *uVIndexMax
      - name: validFrom
        description: Start of the period that the forecast is for.
        type: datetime
        format: date-time
      - name: validTo
        description: End of the period that the forecast is for.
        type: datetime
        format: date-time
      - name: validity
        description: The period that the forecast is for.
        type: string
      - *visibility
      - *weatherType
      - *windDirection
      - *windSpeed
  - name: ACMeasurement
    description: "A reading of an electricity meter on a single-phase or three-phase supply: energy, power, voltage and current."
    context: &contextEnergy
      https://raw.githubusercontent.com/smart-data-models/dataModel.Energy/master/context.jsonld
    required: [dateObserved, id, location, phaseType, type]
    attributes:
      - &activeEnergyExport
        name: activeEnergyExport
        description: Active energy fed into the grid on each phase.
        type: object
        amount: total
        unit: kWh
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
      - &activeEnergyImport
        name: activeEnergyImport
        description: Active energy drawn from the grid on each phase.
        type: object
        amount: total
        unit: kWh
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kWh, range: [0, 1000000000], minimum: 0}
      - name: activePower
        description: Real power on each phase.
        type: object
        unit: W
        range: [-100000000, 100000000]
        minimum: 0
        parts:
          - {name: L1, type: number, unit: W, range: [-100000000, 100000000], minimum: 0}
          - {name: L2, type: number, unit: W, range: [-100000000, 100000000], minimum: 0}
          - {name: L3, type: number, unit: W, range: [-100000000, 100000000], minimum: 0}
      - *address
      - *alternateName
      - &apparentEnergyExport
        name: apparentEnergyExport
        description: Apparent energy fed into the grid on each phase.
        type: object
        amount: total
        unit: kVA*h
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
      - &apparentEnergyImport
        name: apparentEnergyImport
        description: Apparent energy drawn from the grid on each phase.
        type: object
        amount: total
        unit: kVA*h
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kVA*h, range: [0, 1000000000], minimum: 0}
      - &apparentPower
        name: apparentPower
        description: Apparent power on each phase.
        type: object
        unit: VA
        range: [0, 100000000]
        parts:
          - {name: L1, type: number, unit: VA, range: [0, 100000000], minimum: 0}
          - {name: L2, type: number, unit: VA, range: [0, 100000000], minimum: 0}
          - {name: L3, type: number, unit: VA, range: [0, 100000000], minimum: 0}
      - *areaServed
      - &current
        name: current
        description: Current in each phase and in the neutral.
        type: object
        unit: A
        range: [-10000, 10000]
        parts:
          - {name: L1, type: number, unit: A, range: [-10000, 10000]}
          - {name: L2, type: number, unit: A, range: [-10000, 10000]}
          - {name: L3, type: number, unit: A, range: [-10000, 10000]}
          - {name: N, labels: {en: Neutral}, type: number, unit: A, range: [-10000, 10000]}
      - *dataProvider
      - *dateCreated
      - &dateEnergyMeteringStarted
        name: dateEnergyMeteringStarted
        description: When the energy counters began counting.
        type: datetime
        format: date-time
      - *dateModified
      - *dateObserved
      - &dateObservedFrom
        name: dateObservedFrom
        description: Start of the interval that the reading covers.
        type: datetime
        format: date-time
      - &dateObservedTo
        name: dateObservedTo
        description: End of the interval that the reading covers.
        type: datetime
        format: date-time
      - *description
      - &displacementPowerFactor
        name: displacementPowerFactor
        description: Cos phi of the fundamental on each phase.
        type: object
        range: [-1, 1]
        parts:
          - {name: L1, type: number, range: [-1, 1], minimum: -1, maximum: 1}
          - {name: L2, type: number, range: [-1, 1], minimum: -1, maximum: 1}
          - {name: L3, type: number, range: [-1, 1], minimum: -1, maximum: 1}
      - &frequency
        name: frequency
        description: Frequency of the alternating current.
        type: number
        minimum: 0
        unit: Hz
        range: [40, 70]
      - *id
      - *location
      - *name
      - *owner
      - &phaseToPhaseVoltage
        name: phaseToPhaseVoltage
        description: Voltage between each pair of phases.
        type: object
        unit: V
        range: [0, 800000]
        parts:
          - {name: L12, type: number, unit: V, range: [0, 800000], minimum: 0}
          - {name: L23, type: number, unit: V, range: [0, 800000], minimum: 0}
          - {name: L31, type: number, unit: V, range: [0, 800000], minimum: 0}
      - &phaseType
        name: phaseType
        description: Whether the supply has one phase or three.
        type: enum
        values: [singlePhase, threePhase]
      - &phaseVoltage
        name: phaseVoltage
        description: Voltage from each phase to neutral.
        type: object
        unit: V
        range: [0, 500000]
        parts:
          - {name: L1, type: number, unit: V, range: [0, 500000], minimum: 0}
          - {name: L2, type: number, unit: V, range: [0, 500000], minimum: 0}
          - {name: L3, type: number, unit: V, range: [0, 500000], minimum: 0}
      - &powerFactor
        name: powerFactor
        description: Real over apparent power on each phase.
        type: object
        range: [-1, 1]
        parts:
          - {name: L1, type: number, range: [-1, 1], minimum: -1, maximum: 1}
          - {name: L2, type: number, range: [-1, 1], minimum: -1, maximum: 1}
          - {name: L3, type: number, range: [-1, 1], minimum: -1, maximum: 1}
      - &reactiveEnergyExport
        name: reactiveEnergyExport
        description: Reactive energy fed into the grid on each phase.
        type: object
        amount: total
        unit: kvar*h
        former_unit: kVA*h
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
      - &reactiveEnergyImport
        name: reactiveEnergyImport
        description: Reactive energy drawn from the grid on each phase.
        type: object
        amount: total
        unit: kvar*h
        former_unit: kVA*h
        range: [0, 1000000000]
        parts:
          - {name: L1, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L2, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
          - {name: L3, type: number, unit: kvar*h, former_unit: kVA*h, range: [0, 1000000000], minimum: 0}
      - &reactivePower
        name: reactivePower
        description: Reactive power on each phase.
        type: object
        unit: var
        former_unit: VA
        range: [-100000000, 100000000]
        parts:
          - {name: L1, type: number, unit: var, former_unit: VA, range: [-100000000, 100000000]}
          - {name: L2, type: number, unit: var, former_unit: VA, range: [-100000000, 100000000]}
          - {name: L3, type: number, unit: var, former_unit: VA, range: [-100000000, 100000000]}
      - {<<: *refDevice, items: string, unique_items: true}
      - &refTargetDevice
        name: refTargetDevice
        description: The appliance or circuit that is being metered.
        labels: {en: Metered device reference}
        type: identifier
        any_of: *ngsiIdentifier
        items: string
        unique_items: true
      - *seeAlso
      - *source
      - &thdCurrent
        name: thdCurrent
        description: Harmonic distortion of the current on each phase.
        labels: {en: Current total harmonic distortion}
        type: object
        <<: &distortion
          unit: dimensionless
          range: [0, 1]
          former_unit: percent
          source_units:
            metric: &often_tiny {percent: [0.1, 100], dimensionless: [0, 1]}
            us: *often_tiny
        parts:
          - {name: L1, type: number, <<: *distortion, minimum: 0, maximum: 1}
          - {name: L2, type: number, <<: *distortion, minimum: 0, maximum: 1}
          - {name: L3, type: number, <<: *distortion, minimum: 0, maximum: 1}
      - &thdVoltage
        name: thdVoltage
        description: Harmonic distortion of the voltage on each phase.
        labels: {en: Voltage total harmonic distortion}
        type: object
        <<: *distortion
        parts:
          - {name: L1, type: number, <<: *distortion, minimum: 0, maximum: 1}
          - {name: L2, type: number, <<: *distortion, minimum: 0, maximum: 1}
          - {name: L3, type: number, <<: *distortion, minimum: 0, maximum: 1}
      - &totalActiveEnergyExport
        name: totalActiveEnergyExport
        description: Electricity fed into the grid over all phases.
        type: number
        amount: total
        unit: kWh
        range: [0, 10000000000]
        minimum: 0
      - &totalActiveEnergyImport
        name: totalActiveEnergyImport
        description: Electricity consumed over all phases.
        type: number
        amount: total
        unit: kWh
        range: [0, 10000000000]
        minimum: 0
      - &totalActivePower
        name: totalActivePower
        description: Real power over all phases.
        type: number
        unit: W
        range: [-100000000000, 100000000000]
      - &totalApparentEnergyExport
        name: totalApparentEnergyExport
        description: Apparent energy fed into the grid over all phases.
        type: number
        amount: total
        unit: kVA*h
        range: [0, 10000000000]
        minimum: 0
      - &totalApparentEnergyImport
        name: totalApparentEnergyImport
        description: Apparent energy drawn over all phases.
        type: number
        amount: total
        unit: kVA*h
        range: [0, 10000000000]
        minimum: 0
      - &totalApparentPower
        name: totalApparentPower
        description: Apparent power over all phases.
        type: number
        unit: VA
        range: [0, 100000000000]
        minimum: 0
      - &totalDisplacementPowerFactor
        name: totalDisplacementPowerFactor
        description: Cos phi of the fundamental for the whole supply.
        type: number
        range: [-1, 1]
        minimum: -1
        maximum: 1
      - &totalPowerFactor
        name: totalPowerFactor
        description: Real over apparent power for the whole supply.
        type: number
        range: [-1, 1]
        minimum: -1
        maximum: 1
      - &totalReactiveEnergyExport
        name: totalReactiveEnergyExport
        description: Reactive energy fed into the grid over all phases.
        type: number
        amount: total
        unit: kvar*h
        former_unit: kVA*h
        range: [0, 10000000000]
        minimum: 0
      - &totalReactiveEnergyImport
        name: totalReactiveEnergyImport
        description: Reactive energy drawn over all phases.
        type: number
        amount: total
        unit: kvar*h
        former_unit: kVA*h
        range: [0, 10000000000]
        minimum: 0
      - &totalReactivePower
        name: totalReactivePower
        description: Reactive power over all phases.
        type: number
        unit: var
        former_unit: VA
        range: [-100000000000, 100000000000]
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [ACMeasurement]
  - name: ThreePhaseAcMeasurement
    description: A reading of a three-phase power meter, phase by phase and in total.
    context: *contextEnergy
    required: [id, type]
    attributes:
      - *activeEnergyExport
      - *activeEnergyImport
      - &activePower
        name: activePower
        description: Real power on each phase.
        type: object
        unit: W
        range: [-100000000, 100000000]
        parts:
          - {name: L1, type: number, unit: W, range: [-100000000, 100000000]}
          - {name: L2, type: number, unit: W, range: [-100000000, 100000000]}
          - {name: L3, type: number, unit: W, range: [-100000000, 100000000]}
      - *address
      - *alternateName
      - *apparentEnergyExport
      - *apparentEnergyImport
      - *apparentPower
      - *areaServed
      - *current
      - *dataProvider
      - *dateCreated
      - *dateEnergyMeteringStarted
      - *dateModified
      - *description
      - *displacementPowerFactor
      - *frequency
      - *id
      - *location
      - *name
      - *owner
      - *phaseToPhaseVoltage
      - *phaseVoltage
      - *powerFactor
      - *reactiveEnergyExport
      - *reactiveEnergyImport
      - *reactivePower
      - {<<: *refDevice, items: string, unique_items: true}
      - *refTargetDevice
      - *seeAlso
      - *source
      - *thdCurrent
      - *thdVoltage
      - *totalActiveEnergyExport
      - *totalActiveEnergyImport
      - *totalActivePower
      - *totalApparentEnergyExport
      - *totalApparentEnergyImport
      - *totalApparentPower
      - *totalDisplacementPowerFactor
      - *totalPowerFactor
      - *totalReactiveEnergyExport
      - *totalReactiveEnergyImport
      - *totalReactivePower
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [ThreePhaseAcMeasurement]
  - name: InverterDevice
    description: "The data sheet of an inverter: its AC and DC ratings, limits and construction."
    context: *contextEnergy
    required: [dateLastReported, id, location, phaseType, type]
    attributes:
      - *address
      - *alternateName
      - name: application
        description: What the product is meant for.
        type: enum
        items: string
        values: [electricMobility, energyStorage, emergencyStorage, lighting, industrialStorage, houseHoldStorage,
          robotics, production, other]
      - *areaServed
      - &brandName
        name: brandName
        description: The brand it is sold under.
        type: string
      - name: coolingSystem
        description: How the inverter is cooled.
        type: enum
        values: [Convection, OptiCool, Regulated-fan, Other]
      - *dataProvider
      - *dateCreated
      - &dateLastReported
        name: dateLastReported
        description: When the device last sent data.
        type: datetime
        format: date-time
      - *dateModified
      - *description
      - name: dimension
        description: Outer size of the housing.
        type: object
        unit: cm
        range: [1, 1300]
        parts:
          - {name: depth, type: number, unit: cm, range: [1, 1300], minimum: 0}
          - {name: height, type: number, unit: cm, range: [1, 1300], minimum: 0}
          - {name: length, type: number, unit: cm, range: [1, 1300], minimum: 0}
      - &documentation
        name: documentation
        description: Where its manuals and data sheets are.
        type: string
        format: uri
      - *id
      - name: installationCondition
        description: Harsh surroundings that it is fit for.
        type: enum
        items: string
        values: [extremeHeat, extremeCold, extremeHumidity, extremeClimate, desert, sand, marine, saline, dust,
          seismic, other]
      - name: installationMode
        description: How it is mounted.
        type: enum
        values: [aerial, ground, pole, roofing, underGround, wall, other]
      - &inverterStatus
        name: inverterStatus
        description: The inverter's operating state or fault.
        type: enum
        items: string
        values: [00-OnSector, 01-PowerFailure/OnBattery, 02-LossCommunication, 03-BatteryFault, 04-SystemShutDown,
          05-TensionDip, 06-OverVoltage, 07-VoltageDrop, 08-VoltageIncrease, 09-LineNoise, 10-FrequencyVariation,
          11-TransientDistortion, 12-HarmonicDistortion]
      - *location
      - name: mPPTPVVoltageDC
        description: DC voltage window in which the maximum power point is tracked.
        labels: {en: MPPT voltage range}
        type: object
        unit: V
        range: [0, 2000]
        parts:
          - {name: max, type: number, unit: V, range: [0, 2000], minimum: 0}
          - {name: min, type: number, unit: V, range: [0, 2000], minimum: 0}
      - &manufacturerName
        name: manufacturerName
        description: The company that makes it.
        type: string
      - name: maxInputCurrentParallelAssembly
        description: Highest input current with inputs wired in parallel.
        type: number
        unit: A
        range: [0, 10000]
      - name: maxOutputPowerAC
        description: Highest power that the AC side can give.
        type: number
        unit: VA
        range: [0, 10000000]
      - &modelName
        name: modelName
        description: The maker's model designation.
        type: string
      - name: moduleYieldRate
        description: Conversion efficiency, peak and European weighted.
        labels: {en: Inverter efficiency}
        type: object
        unit: percent
        range: [0, 100]
        parts:
          - {name: eta, labels: {en: Peak efficiency}, type: number, unit: percent, range: [0, 100]}
          - {name: euro, labels: {en: European efficiency}, type: number, unit: percent, range: [0, 100]}
      - *name
      - name: nbInputParallelDC
        description: How many DC inputs can be wired in parallel.
        labels: {en: Number of DC inputs}
        type: integer
        range: [0, 100]
        format: '%d'
      - name: nbMPPTrackersDC
        description: How many maximum power point trackers it has.
        labels: {en: Number of MPP trackers}
        type: integer
        range: [0, 50]
      - name: noiseLevel
        description: How loud it runs.
        type: number
        unit: dB
        range: [0, 120]
      - name: nominalAmpereAC
        description: Rated current on the AC side.
        labels: {en: Nominal AC current}
        type: number
        unit: A
        range: [0, 10000]
      - name: nominalAmpereDC
        description: Rated current on the DC side.
        labels: {en: Nominal DC current}
        type: number
        unit: A
        range: [0, 10000]
      - name: nominalFrequencyAC
        description: Rated frequency on the AC side.
        type: number
        unit: Hz
        range: [40, 70]
      - name: nominalFrequencyDC
        description: Rated frequency on the DC side.
        type: number
        unit: Hz
      - name: nominalPowerAC
        description: Rated power on the AC side.
        type: number
        unit: W
        range: [0, 10000000]
      - name: nominalPowerDC
        description: Rated power on the DC side.
        type: number
        unit: W
        range: [0, 10000000]
      - name: nominalVoltageAC
        description: Rated voltage on the AC side.
        type: number
        unit: V
        range: [90, 40000]
      - name: nominalVoltageDC
        description: Rated voltage on the DC side.
        type: number
        unit: V
        range: [10, 2000]
      - name: operatingAirHumidity
        description: Limits of air humidity in service.
        type: object
        <<: *share
        parts:
          - {name: max, type: number, <<: *share, minimum: 0, maximum: 1}
          - {name: min, type: number, <<: *share, minimum: 0, maximum: 1}
      - name: operatingAmpereAC
        description: Limits of current on the AC side.
        labels: {en: AC current range}
        type: object
        unit: A
        range: [0, 10000]
        parts:
          - {name: max, type: number, unit: A, range: [0, 10000], minimum: 0}
          - {name: min, type: number, unit: A, range: [0, 10000], minimum: 0}
      - name: operatingAmpereDC
        description: Limits of current on the DC side.
        labels: {en: DC current range}
        type: object
        unit: A
        range: [0, 10000]
        parts:
          - {name: max, type: number, unit: A, range: [0, 10000], minimum: 0}
          - {name: min, type: number, unit: A, range: [0, 10000], minimum: 0}
      - name: operatingFrequencyAC
        description: Limits of frequency on the AC side.
        type: object
        unit: Hz
        range: [40, 70]
        parts:
          - {name: max, type: number, unit: Hz, range: [40, 70], minimum: 0}
          - {name: min, type: number, unit: Hz, range: [40, 70], minimum: 0}
      - name: operatingFrequencyDC
        description: Limits of frequency on the DC side.
        type: object
        unit: Hz
        parts:
          - {name: max, type: number, unit: Hz, minimum: 0}
          - {name: min, type: number, unit: Hz, minimum: 0}
      - name: operatingTemperature
        description: Limits of ambient temperature in service.
        type: object
        unit: degC
        range: [-60, 90]
        parts:
          - {name: max, type: number, unit: degC, range: [-60, 90], minimum: 0}
          - {name: min, type: number, unit: degC, range: [-60, 90], minimum: -50}
      - name: operatingVoltageAC
        description: Limits of voltage on the AC side.
        type: object
        unit: V
        range: [0, 40000]
        parts:
          - {name: max, type: number, unit: V, range: [0, 40000], minimum: 0}
          - {name: min, type: number, unit: V, range: [0, 40000], minimum: 0}
      - name: operatingVoltageDC
        description: Limits of voltage on the DC side.
        type: object
        unit: V
        range: [0, 2000]
        parts:
          - {name: max, type: number, unit: V, range: [0, 2000], minimum: 0}
          - {name: min, type: number, unit: V, range: [0, 2000], minimum: 0}
      - name: overVoltageCategory
        description: Class of transient overvoltage that it withstands.
        type: enum
        values: [I, II, III, IV]
      - *owner
      - *phaseType
      - name: possibilityOfUse
        description: Whether it is for fixed or mobile use.
        type: enum
        values: [mixed, mobile, stationary, other]
      - name: powerFactorAC
        description: Cos phi at the AC output.
        type: number
        range: [-1, 1]
        minimum: 0
        maximum: 1
      - name: protectionClassSLK
        description: Class of protection against electric shock.
        labels: {en: Electrical protection class}
        type: enum
        values: ['0', '1', '2', '3']
      - name: protectionIK
        description: IK rating for resistance to impact.
        labels: {en: Impact protection rating}
        type: number
        range: [0, 11]
      - &protectionIP
        name: protectionIP
        description: IP rating for sealing against dust and water.
        labels: {en: Ingress protection rating}
        type: string
      - &InverterDevice-refDevice
        name: refDevice
        description: The general device record that this data sheet belongs to.
        labels: {en: Device reference}
        type: identifier
        any_of: *ngsiIdentifier
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - *seeAlso
      - name: self-consumption
        description: Power that the inverter itself draws at night.
        labels: {en: Night consumption}
        type: number
        unit: W
        range: [0, 2000]
      - &serialNumber
        name: serialNumber
        description: The maker's number for this very unit.
        type: identifier
      - *source
      - name: startingVoltageDC
        description: DC voltage at which the inverter starts up.
        type: number
        unit: V
        range: [0, 1500]
      - name: supplyPhaseNb
        description: How many phases it feeds.
        labels: {en: Number of phases}
        type: integer
        range: [1, 3]
        minimum: 0
      - name: topology
        description: Circuit design, such as transformerless.
        type: string
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [InverterDevice]
      - &typeOfUse
        name: typeOfUse
        description: Whether it is for indoors or outdoors.
        type: enum
        values: [indoor, outdoor, mixed, other]
      - name: weight
        description: How much it weighs.
        type: number
        unit: kg
        range: [0, 40000]
        minimum: 0
  - name: SolarEnergy
    description: Energy yield and electrical output of a solar installation at one time.
    context: *contextEnergy
    required: [id, type]
    attributes:
      - *activePower
      - *address
      - *alternateName
      - *areaServed
      - *current
      - &dataDescriptor
        name: dataDescriptor
        description: A link to the record that describes this data.
        type: string
        relationship: true
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: energyGenerated
        description: Energy produced in one interval.
        type: number
      - {<<: *frequency, minimum: null}
      - *id
      - *location
      - name: maxSolarPowerMeasure
        description: The most that the installation can produce.
        type: number
      - *name
      - &observationDateTime
        name: observationDateTime
        description: Date and time of the reading.
        type: datetime
        format: date-time
      - *owner
      - name: phaseCurrent
        description: Current in each phase.
        type: object
        unit: A
        range: [-10000, 10000]
        parts:
          - {name: L1, type: number, unit: A, range: [-10000, 10000]}
          - {name: L2, type: number, unit: A, range: [-10000, 10000]}
          - {name: L3, type: number, unit: A, range: [-10000, 10000]}
      - *phaseVoltage
      - *powerFactor
      - *reactivePower
      - *seeAlso
      - *source
      - *totalActivePower
      - name: totalEnergyGenerated
        description: Energy produced since counting began.
        type: number
        amount: total
      - *totalReactivePower
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [SolarEnergy]
      - name: voltage
        description: Voltage at the installation.
        type: number
        unit: V
        range: [0, 40000]
  - name: Device
    description: A sensor, meter, actuator or other connected unit as listed in an inventory.
    context: &contextDevice
      https://raw.githubusercontent.com/smart-data-models/dataModel.Device/master/context.jsonld
    required: [controlledProperty, id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - &batteryLevel
        name: batteryLevel
        description: How full the battery is, from 0 for empty to 1 for full.
        type: number
        any_of: [{minimum: 0, maximum: 1}, {minimum: -1, maximum: -1}]
        unit: dimensionless
        range: [-1, 1]
      - name: category
        description: The kind of device, such as sensor, meter or actuator.
        type: enum
        items: string
        values: [actuator, beacon, endgun, HVAC, implement, irrSection, irrSystem, meter, multimedia, network,
          sensor]
      - name: configuration
        description: The device's settings.
        type: array
        items: object
        parts:
          - {name: parameter, type: string}
          - {name: value, type: string}
      - name: controlledAsset
        description: The building or object that the device watches or controls.
        type: array
        any_of: *ngsiIdentifier
        items: string
      - name: controlledProperty
        description: The quantity that the device measures or controls.
        type: enum
        items: string
        values: [airPollution, atmosphericPressure, averageVelocity, batteryLife, batterySupply, cdom, conductance,
          conductivity, depth, eatingActivity, electricityConsumption, energy, fillingLevel, freeChlorine,
          gasConsumption, gateOpening, heading, humidity, light, location, milking, motion, movementActivity,
          noiseLevel, occupancy, orp, pH, power, precipitation, pressure, refractiveIndex, salinity, smoke,
          soilMoisture, solarRadiation, speed, tds, temperature, trafficFlow, tss, turbidity, uvLampIntensity,
          uvOrganicLoad, waterConsumption, waterFlow, waterLevel, waterPollution, weatherConditions, weight,
          windDirection, windSpeed]
      - *dataProvider
      - *dateCreated
      - name: dateFirstUsed
        description: When the device entered service.
        type: datetime
        format: date-time
      - name: dateInstalled
        description: When the device was put in place.
        type: datetime
        format: date-time
      - name: dateLastCalibration
        description: When the device was last calibrated.
        type: datetime
        format: date-time
      - name: dateLastValueReported
        description: When the device last sent a value.
        type: datetime
        format: date-time
      - name: dateManufactured
        description: When the device was made.
        type: datetime
        format: date-time
      - *dateModified
      - *dateObserved
      - name: depth
        description: How deep the device sits below a reference point.
        type: number
      - *description
      - name: deviceCategory
        description: The kind of device, such as sensor, meter or actuator.
        type: enum
        items: string
        values: [actuator, beacon, endgun, HVAC, implement, irrSection, irrSystem, meter, multimedia, network,
          sensor]
      - name: deviceState
        description: The device's operating state.
        type: string
      - name: direction
        description: Whether the device sits at an inlet or an outlet.
        type: enum
        values: [Inlet, Outlet, Entry, Exit]
      - name: distance
        description: How far the device is from a reference point.
        type: number
      - name: dstAware
        description: Whether its clock follows daylight saving time.
        labels: {en: Daylight saving time aware}
        type: boolean
      - name: firmwareVersion
        description: Which firmware release it runs.
        type: string
      - name: hardwareVersion
        description: Which hardware revision it is.
        type: string
      - *id
      - name: ipAddress
        description: Its internet protocol addresses.
        type: array
        any_of: [{format: ipv4}, {format: ipv6}]
        items: string
      - *location
      - name: macAddress
        description: Its network hardware address.
        type: string
        pattern: '^([0-9A-Fa-f]{2}[:-]){5}([0-9A-Fa-f]{2})$'
      - name: mcc
        description: Country code of its mobile network.
        labels: {en: Mobile country code}
        type: string
      - name: mnc
        description: Operator code of its mobile network.
        labels: {en: Mobile network code}
        type: string
      - *name
      - name: osVersion
        description: Which operating system release it runs.
        type: string
      - *owner
      - name: provider
        description: Who supplies the device.
        type: string
      - name: refDeviceModel
        description: Which model it is.
        labels: {en: Device model}
        type: identifier
        any_of: *ngsiIdentifier
      - name: relativePosition
        description: Where it sits within its site.
        type: string
      - name: rssi
        description: Strength of the radio signal received.
        labels: {en: Received signal strength}
        type: number
      - *seeAlso
      - *serialNumber
      - name: softwareVersion
        description: Which software release it runs.
        type: string
      - *source
      - name: supportedProtocol
        description: The protocols and networks that it can use.
        type: enum
        items: string
        values: [3g, bluetooth, bluetooth LE, cat-m, coap, ec-gsm-iot, gprs, http, lwm2m, lora, lte-m, mqtt, nb-iot,
          onem2m, sigfox, ul20, websocket]
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Device]
      - name: value
        description: The latest reading or setting.
        type: string
  - name: DeviceMeasurement
    description: One value reported by a device, with the quantity's name and unit beside it.
    context: *contextDevice
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - name: controlledProperty
        description: The quantity that the device measures or controls.
        type: string
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *dateObserved
      - *description
      - name: deviceType
        description: The kind of device that measured.
        type: string
      - *id
      - *location
      - name: measurementType
        description: The kind of measurement.
        type: string
      - *name
      - name: numValue
        description: The reading as a number.
        labels: {en: Numeric value}
        type: number
      - name: outlier
        description: Whether the reading is marked as abnormal.
        type: boolean
      - *owner
      - *refDevice
      - *seeAlso
      - *source
      - name: textValue
        description: The reading as text.
        type: string
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [DeviceMeasurement]
      - name: unit
        description: The unit that the reading is in.
        type: string
  - name: SmartMeteringObservation
    description: Consumption reported by a smart meter for electricity, gas, heat or another supply.
    context: *contextDevice
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: entityVersion
        description: Version of the entity's specification.
        type: enum
        values: ['2.0', LD]
      - *id
      - name: image
        description: A link to a picture.
        type: string
        format: uri
      - *location
      - name: meterType
        description: What the meter measures, such as electricity or gas.
        type: string
      - *name
      - name: offPeakConsumption
        description: Amount used in low-tariff hours.
        type: number
        amount: total
      - *owner
      - name: peakConsumption
        description: Amount used in high-tariff hours.
        type: number
        amount: total
      - name: powerFactor
        description: Real over apparent power of the supply.
        type: number
        range: [-1, 1]
      - *refDevice
      - *seeAlso
      - *source
      - name: totalConsumption
        description: Amount used according to the meter.
        type: number
        amount: total
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [SmartMeteringObservation]
  - name: ConsumptionCost
    description: A month's energy use and what it cost at one supply point, as on a utility bill.
    context: &contextConsumption
      https://raw.githubusercontent.com/smart-data-models/dataModel.Consumption/master/context.jsonld
    required: [consumptionPoint, energyConsumedAndCost, id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - name: consumptionPoint
        description: The supply point that is billed.
        type: identifier
        relationship: true
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: energyConsumedAndCost
        description: Amount used and its cost for each kind of energy.
        type: array
        items: object
        parts:
          - name: energyConsumed
            type: object
            parts:
              - {name: measurementUnit, type: string, any_of: [{values: [MTQ, KWH]}]}
              - {name: value, type: number}
          - {name: energyType, type: string}
          - {name: id, type: identifier}
          - {name: supplyName, type: string}
          - name: totalCost
            type: object
            parts:
              - {name: currency, type: enum, values: [EUR, GPD, JPY, USD]}
              - {name: value, type: number}
      - *id
      - *location
      - name: month
        description: The month that is billed.
        type: integer
        range: [1, 12]
        pattern: '(0[1-9]|1[0-2])'
        format: '%02d'
      - *name
      - *owner
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [ConsumptionCost]
      - name: year
        description: The year that is billed.
        type: integer
        range: [1900, 2100]
        pattern: '(2[0-9]{3})'
        format: '%d'
  - name: ConsumptionPoint
    description: A supply point where energy is delivered and billed.
    context: *contextConsumption
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - name: code
        description: The owner's own code for the supply point.
        type: identifier
      - name: consumptionPointCategory
        description: What the supply point feeds.
        type: enum
        items: string
        values: [building, streetlight, vehicle]
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - *id
      - *location
      - *name
      - *owner
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [ConsumptionPoint]
  - name: PhotovoltaicDevice
    description: "The data sheet of a solar module or panel: ratings, size and temperature behaviour."
    context: &contextGreenEnergy
      https://raw.githubusercontent.com/smart-data-models/dataModel.GreenEnergy/master/context.jsonld
    required: [dateLastReported, id, location, type]
    attributes:
      - name: MaxPressureLoad
        description: Greatest hail, snow and wind load that the panel bears.
        type: object
        unit: Pa
        range: [0, 12000]
        parts:
          - {name: hail, type: number, unit: Pa, range: [0, 12000], minimum: 0}
          - {name: snow, type: number, unit: Pa, range: [0, 12000], minimum: 0}
          - {name: wind, type: number, unit: Pa, range: [0, 12000], minimum: 0}
      - name: MaximumSystemVoltage
        description: Highest string voltage that the module is approved for.
        type: number
        unit: V
        range: [0, 2000]
        minimum: 0
      - name: NominalPower
        description: Nameplate power of the panel.
        type: number
        unit: W
        range: [1, 1000]
        minimum: 0
      - name: PanelNbModules
        description: How many modules make up the panel.
        labels: {en: Number of modules}
        type: integer
      - *address
      - *alternateName
      - name: application
        description: What the product is meant for.
        type: enum
        items: string
        values: [electric, thermal, other]
      - name: applicationClass
        description: The module's safety class.
        type: enum
        items: string
        values: [A, B, C]
      - *areaServed
      - name: areaWeight
        description: Weight for each square metre.
        type: number
        unit: kg/m^2
        range: [0, 60]
      - *brandName
      - name: cellDimension
        description: Size of one cell.
        type: object
        unit: mm
        parts:
          - {name: length, type: number, unit: mm, minimum: 0}
          - {name: thickness, type: number, unit: mm, minimum: 0}
          - {name: width, type: number, unit: mm, minimum: 0}
      - name: cellOperatingTemperature
        description: Temperature that the cells reach in normal service.
        type: object
        unit: degC
        range: [-50, 100]
        parts:
          - {name: max, type: number, unit: degC, range: [-50, 100], minimum: 0}
          - {name: min, type: number, unit: degC, range: [-50, 100], minimum: 0}
      - name: cellType
        description: The cell technology.
        type: enum
        items: string
        values: [amorphousSilicon, CfTe, CIS, monocrystalline, polycrystalline, other]
      - *dataProvider
      - *dateCreated
      - *dateLastReported
      - *dateModified
      - *description
      - {<<: *documentation, format: ''}
      - name: fireClass
        description: The module's fire rating.
        type: enum
        items: string
        values: [A, B, C]
      - *id
      - name: installationCondition
        description: Harsh surroundings that it is fit for.
        type: enum
        items: string
        values: [desert, dust, extremeHeat, extremeCold, extremeClimate, extremeHumidity, marine, none, other,
          saline, sand, seismic]
      - name: installationMode
        description: How it is mounted.
        type: enum
        items: string
        values: [ground, other, pole, roofing, wall]
      - *location
      - *manufacturerName
      - *modelName
      - name: moduleDimension
        description: Outer size of one module.
        type: object
        unit: mm
        range: [1, 3500]
        parts:
          - {name: length, type: number, unit: mm, range: [1, 3500], minimum: 0}
          - {name: thickness, type: number, unit: mm, range: [1, 3500], minimum: 0}
          - {name: width, type: number, unit: mm, range: [1, 3500], minimum: 0}
      - name: moduleNOCT
        description: Power, currents and voltages at nominal operating cell temperature.
        labels: {en: Ratings at NOCT}
        type: object
        parts:
          - {name: Impp, labels: {en: Current at maximum power}, type: number, unit: A, range: [0, 30], minimum: 0}
          - {name: Isc, labels: {en: Short-circuit current}, type: number, unit: A, range: [0, 30], minimum: 0}
          - {name: Pmax, labels: {en: Maximum power}, type: number, unit: W, range: [1, 1000], minimum: 0}
          - {name: Umpp, labels: {en: Voltage at maximum power}, type: number, unit: V, range: [0, 300], minimum: 0}
          - {name: Uoc, labels: {en: Open-circuit voltage}, type: number, unit: V, range: [0, 350], minimum: 0}
      - name: moduleNbCells
        description: How many cells a module has.
        labels: {en: Number of cells}
        type: integer
        range: [1, 600]
      - name: moduleSTC
        description: Power, currents and voltages under standard test conditions.
        labels: {en: Ratings at standard test conditions}
        type: object
        parts:
          - {name: Impp, labels: {en: Current at maximum power}, type: number, unit: A, range: [0, 30], minimum: 0}
          - {name: Isc, labels: {en: Short-circuit current}, type: number, unit: A, range: [0, 30], minimum: 0}
          - {name: Pmax, labels: {en: Maximum power}, type: number, unit: W, range: [1, 1000], minimum: 0}
          - {name: Umpp, labels: {en: Voltage at maximum power}, type: number, unit: V, range: [0, 300], minimum: 0}
          - {name: Uoc, labels: {en: Open-circuit voltage}, type: number, unit: V, range: [0, 350], minimum: 0}
      - name: moduleYieldRate
        description: Share of sunlight that the module turns into electricity.
        labels: {en: Module efficiency}
        type: number
        unit: percent
        range: [0, 50]
        minimum: 0
      - name: nTCClass
        description: Negative temperature coefficient of resistance.
        labels: {en: Negative temperature coefficient class}
        type: number
        unit: percent
        minimum: 0
      - *name
      - *owner
      - name: pTCClass
        description: Positive temperature coefficient of resistance.
        labels: {en: Positive temperature coefficient class}
        type: number
        unit: percent
        minimum: 0
      - name: panelDimension
        description: Outer size of the whole panel.
        type: object
        unit: mm
        parts:
          - {name: length, type: number, unit: mm, minimum: 0}
          - {name: thickness, type: number, unit: mm, minimum: 0}
          - {name: width, type: number, unit: mm, minimum: 0}
      - name: panelLifetime
        description: How long the panel is expected to last.
        type: number
        unit: year
        range: [0, 60]
        minimum: 0
      - name: panelOperatingTemperature
        description: Limits of ambient temperature in service.
        type: object
        unit: degC
        range: [-60, 100]
        parts:
          - {name: max, type: number, unit: degC, range: [-60, 100], minimum: 0}
          - {name: min, type: number, unit: degC, range: [-60, 100], minimum: -50}
      - name: panelWeight
        description: How much the panel weighs.
        type: number
        unit: kg
        range: [0, 150]
        minimum: 0
      - name: panelYieldCurve
        description: How output declines as the panel ages.
        type: array
        items: string
      - name: performanceLowIrradiance
        description: Relative efficiency in weak light.
        type: number
        unit: percent
        minimum: 0
      - name: possibilityOfUse
        description: Whether it is for fixed or mobile use.
        type: enum
        items: string
        values: [mixed, mobile, other, stationary]
      - *protectionIP
      - *InverterDevice-refDevice
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - *seeAlso
      - {<<: *serialNumber, items: string}
      - *source
      - name: temperatureCoefficient
        description: How power, current and voltage change with each degree.
        type: object
        parts:
          - {name: Isc, labels: {en: Short-circuit current}, type: number, minimum: 0}
          - {name: Pmax, labels: {en: Maximum power}, type: number, minimum: -1}
          - {name: Uoc, labels: {en: Open-circuit voltage}, type: number, minimum: -1}
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [PhotovoltaicDevice]
      - {<<: *typeOfUse, items: string}
  - name: PhotovoltaicMeasurement
    description: Power delivered by a photovoltaic array at one time.
    context: *contextGreenEnergy
    required: [dateEnergyMeteringStarted, dateObserved, id, location, refPhotovoltaicDevice, temperature, type]
    attributes:
      - name: activePower
        description: Real power that the array delivers.
        type: number
        unit: kW
        range: [-100, 3000000]
      - *address
      - *alternateName
      - *areaServed
      - name: current
        description: Current that the array delivers.
        type: number
        unit: A
        range: [-10, 20000]
      - *dataProvider
      - *dateCreated
      - *dateEnergyMeteringStarted
      - *dateModified
      - *dateObserved
      - *dateObservedFrom
      - *dateObservedTo
      - *description
      - *id
      - name: inverterStatus
        description: The inverter's operating state or fault.
        type: enum
        items: string
        values: [00-On sector, 01-Power failure / On battery, 02-Loss of communication, 03-Battery fault, 04-System
            shutdown, 05-Tension dip, 06-Overvoltage, 07-Voltage drop, 08-Voltage increase, 09-Line noise,
          10-Frequency variation, 11-Transient distortion, 12-Harmonic distortion]
      - *location
      - *name
      - name: nominalPeakPowerGeneration
        description: Installed peak power of the array.
        type: number
        unit: kW
        range: [0, 3000000]
      - *owner
      - name: reactivePower
        description: Reactive power at the installation's output.
        type: number
        unit: kvar
        minimum: 0
      - name: refPhotovoltaicDevice
        description: The solar installation that was measured.
        labels: {en: Photovoltaic device reference}
        type: identifier
        any_of: [{pattern: '^[\w\-\.\{\}\$\+\*\[\]''|~^@!,:\\]+$', min_length: 1, max_length: 256}, {format: uri}]
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - *seeAlso
      - *source
      - name: temperature
        description: Temperature at the solar modules.
        type: number
        unit: degC
        range: [-50, 100]
        minimum: 0
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [PhotovoltaicMeasurement]
  - name: GreenEnergyGenerator
    description: A renewable power plant, with its energy sources and installed capacity.
    context: *contextGreenEnergy
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: generationSources
        description: The renewable sources that the plant uses.
        type: enum
        items: string
        unique_items: true
        values: [biomass, eolic, geothermal, hydropower, solar]
      - *id
      - *location
      - name: maxBiomassPowerGenerated
        description: Installed biomass capacity.
        type: number
        unit: kW
        range: [0, 1000000000]
      - name: maxEolicPowerGenerated
        description: Installed wind capacity.
        labels: {en: Maximum wind power}
        type: number
        unit: kW
        range: [0, 1000000000]
      - name: maxGeothermalPowerGenerated
        description: Installed geothermal capacity.
        type: number
        unit: kW
        range: [0, 1000000000]
      - name: maxHydroPowerGenerated
        description: Installed hydroelectric capacity.
        type: number
        unit: kW
        range: [0, 1000000000]
      - name: maxSolarPowerGenerated
        description: Installed solar capacity.
        type: number
        unit: kW
        range: [0, 1000000000]
      - *name
      - *owner
      - name: redistribution
        description: Whether the plant feeds the grid.
        type: boolean
      - *seeAlso
      - name: selfConsumption
        description: Whether the output is used on site.
        type: boolean
      - *source
      - &status
        name: status
        description: Whether it is in working order.
        type: enum
        values: [outOfService, withIncidence, working]
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [GreenEnergyGenerator]
  - name: GreenEnergyMeasurement
    description: Power generated at one time, split by renewable source.
    context: *contextGreenEnergy
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - name: biomassPowerGenerated
        description: Power produced from biomass.
        type: number
        unit: kW
        range: [0, 1000000000]
        minimum: 0
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: eolicPowerGenerated
        description: Power produced from wind.
        labels: {en: Wind power generated}
        type: number
        unit: kW
        range: [0, 1000000000]
        minimum: 0
      - name: geothermalPowerGenerated
        description: Power produced from the earth's heat.
        type: number
        unit: kW
        range: [0, 1000000000]
        minimum: 0
      - name: hydroPowerGenerated
        description: Power produced from flowing water.
        type: number
        unit: kW
        range: [0, 1000000000]
        minimum: 0
      - *id
      - *location
      - *name
      - *owner
      - name: refGreenEnergyGenerator
        description: The plant that produced the power.
        labels: {en: Generator reference}
        type: identifier
      - *seeAlso
      - name: solarPowerGenerated
        description: Power produced from sunlight.
        type: number
        unit: kW
        range: [0, 1000000000]
        minimum: 0
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [GreenEnergyMeasurement]
  - name: Battery
    description: "The specification of a battery: voltages, cycle life and run time."
    context: &contextBattery
      https://raw.githubusercontent.com/smart-data-models/dataModel.Battery/master/context.jsonld
    required: [id, type]
    attributes:
      - &acPowerInput
        name: acPowerInput
        description: AC voltage for charging.
        labels: {en: AC input voltage}
        type: number
        unit: V
        range: [0, 1000]
      - &acPowerOutput
        name: acPowerOutput
        description: AC voltage given out.
        labels: {en: AC output voltage}
        type: number
        unit: V
        range: [0, 1000]
      - *address
      - *alternateName
      - *areaServed
      - name: autonomyTime
        description: How long one charge lasts.
        type: string
        pattern: '^(-?)P(?=\d|T\d)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)([DW]))?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$'
      - name: cycleLife
        description: How many charge cycles it is good for.
        type: integer
        range: [0, 100000]
      - *dataProvider
      - *dateCreated
      - *dateModified
      - &dcPowerInput
        name: dcPowerInput
        description: DC voltage for charging.
        labels: {en: DC input voltage}
        type: number
        unit: V
        range: [0, 2000]
      - &dcPowerOutput
        name: dcPowerOutput
        description: DC voltage given out.
        labels: {en: DC output voltage}
        type: number
        unit: V
        range: [0, 2000]
      - *description
      - *id
      - *location
      - *name
      - *owner
      - name: rechargeTime
        description: How long a full charge takes.
        type: string
        pattern: '^(-?)P(?=\d|T\d)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)([DW]))?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$'
      - name: refDevice
        description: The device that reports on this battery.
        labels: {en: Device reference}
        type: identifier
        any_of: *ngsiIdentifier
      - *seeAlso
      - *source
      - {<<: *status, items: string, unique_items: true}
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Battery]
  - name: BatteryStatus
    description: How full a battery is at one time, with its voltages.
    context: *contextBattery
    required: [id, refBattery, statusPercent, type]
    attributes:
      - *acPowerInput
      - *acPowerOutput
      - *address
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *dateObserved
      - *dcPowerInput
      - *dcPowerOutput
      - *description
      - *id
      - *location
      - *name
      - *owner
      - name: refBattery
        description: The battery that this status is of.
        labels: {en: Battery reference}
        type: identifier
        any_of: *ngsiIdentifier
      - *seeAlso
      - *source
      - name: statusPercent
        description: Charge left in the battery.
        labels: {en: Charge percentage}
        type: number
        <<: *share
        minimum: 0
        maximum: 1
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [BatteryStatus]
  - name: StorageBatteryMeasurement
    description: "A log entry of a storage battery: charge, health, power, current and temperature."
    context: *contextBattery
    required: [dateObserved, id, location, stateOfCharge, type]
    attributes:
      - name: activePower
        description: Real power into or out of the battery.
        type: number
        unit: kW
        range: [-1000000, 1000000]
      - *address
      - *alternateName
      - *areaServed
      - name: batteryAssessmentMethods
        description: How the battery's condition was judged.
        type: enum
        values: [ampereHourMetry, dischargeTest, electrolyteDensity, highFrequencyImpedance, lowFrequencyImpedance,
          mathematicalModel, operatingVoltageWithClosedCircuit, quiescentVoltageWithOpenCircuit]
      - *batteryLevel
      - name: batteryStatus
        description: Whether the battery is charging, discharging or idle.
        type: enum
        values: [consumingEnergy, givingEnergy, standby]
      - name: current
        description: Current into or out of the battery.
        type: number
        unit: A
        range: [-10000, 10000]
      - *dataProvider
      - *dateCreated
      - *dateEnergyMeteringStarted
      - *dateModified
      - *dateObserved
      - *dateObservedFrom
      - *dateObservedTo
      - name: deepOfDischarge
        description: Share of the capacity that has been drawn.
        labels: {en: Depth of discharge}
        type: number
        <<: *share
        minimum: 0
        maximum: 1
      - *description
      - *id
      - *inverterStatus
      - *location
      - *name
      - name: openCircuitVoltage
        description: Terminal voltage with no load.
        type: number
        unit: V
        range: [0, 2000]
      - *owner
      - name: reactivePower
        description: Reactive power at the battery's converter.
        type: number
        unit: kvar
        former_unit: kVA
        range: [-1000000, 1000000]
        minimum: 0
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - name: refStorageBatteryDevice
        description: The battery that was measured.
        labels: {en: Storage battery reference}
        type: identifier
        any_of: *ngsiIdentifier
      - *seeAlso
      - *source
      - name: stateOfCharge
        description: Share of the capacity that is left.
        type: number
        <<: *share
        minimum: 0
        maximum: 1
      - name: stateOfHealth
        description: Present capacity as a share of the capacity when new.
        type: number
        <<: *share
        minimum: 0
        maximum: 1
      - name: temperature
        description: Temperature of the battery.
        type: number
        unit: degC
        range: [-40, 100]
        minimum: 0
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [StorageBatteryMeasurement]
  - name: IndoorEnvironmentObserved
    description: "Room conditions at one time: temperature, humidity, carbon dioxide, light and occupancy."
    context: &contextEnvironment
      https://raw.githubusercontent.com/smart-data-models/dataModel.Environment/master/context.jsonld
    required: [dateObserved, id, location, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *atmosphericPressure
      - name: co2
        description: Carbon dioxide in the air.
        labels: {en: Carbon dioxide}
        type: number
        unit: mg/L
      - *dataProvider
      - *dateCreated
      - *dateModified
      - {<<: *dateObserved, format: ''}
      - *description
      - *id
      - *illuminance
      - *location
      - *name
      - *owner
      - name: peopleCount
        description: How many people are present.
        type: integer
        range: [0, 10000]
        minimum: 0
      - *refDevice
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - name: relativeHumidity
        description: Moisture in the air relative to saturation.
        type: number
        unit: percent
        range: [0, 100]
        minimum: 0
        source_units: *shares
      - *seeAlso
      - name: sensorHeight
        description: How high above the floor the sensor is.
        type: number
        minimum: 0
      - name: sensorPlacement
        description: Where in the room the sensor is mounted.
        type: enum
        values: [northWall, southWall, eastWall, westWall, center, floor, roof, ceiling]
      - *source
      - name: temperature
        description: Air temperature in the room.
        type: number
        unit: degC
        range: [-20, 55]
        minimum: 0
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [IndoorEnvironmentObserved]
  - name: AirQualityObserved
    description: Pollutant concentrations measured in the air at one place and time.
    context: *contextEnvironment
    required: [dateObserved, id, location, type]
    attributes:
      - *address
      - {<<: *airQualityIndex, minimum: 0, multiple_of: 1}
      - name: airQualityLevel
        description: Overall air quality in words, such as good or poor.
        type: string
        min_length: 2
      - *alternateName
      - *areaServed
      - name: as
        description: Arsenic in the air.
        labels: {en: Arsenic}
        type: number
        minimum: 0
      - name: c6h6
        description: Benzene in the air.
        labels: {en: Benzene}
        type: number
        minimum: 0
      - name: cd
        description: Cadmium in the air.
        labels: {en: Cadmium}
        type: number
        minimum: 0
      - name: charge
        description: Voltage at which the monitor is being charged.
        labels: {en: Charging voltage}
        type: number
        unit: V
        range: [0, 60]
        minimum: 0
      - name: co
        description: Carbon monoxide in the air.
        labels: {en: Carbon monoxide}
        type: number
        minimum: 0
      - name: co2
        description: Carbon dioxide in the air.
        labels: {en: Carbon dioxide}
        type: number
        minimum: 0
      - name: coLevel
        description: Carbon monoxide in words, such as low or high.
        labels: {en: Carbon monoxide category}
        type: string
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *dateObserved
      - *description
      - *id
      - *location
      - *name
      - name: ni
        description: Nickel in the air.
        labels: {en: Nickel}
        type: number
        minimum: 0
      - name: 'no'
        description: Nitric oxide in the air.
        labels: {en: Nitrogen monoxide}
        type: number
        minimum: 0
      - name: no2
        description: Nitrogen dioxide in the air.
        labels: {en: Nitrogen dioxide}
        type: number
        minimum: 0
      - name: nox
        description: Oxides of nitrogen in the air, taken together.
        labels: {en: Nitrogen oxides}
        type: number
        minimum: 0
      - name: o3
        description: Ozone in the air.
        labels: {en: Ozone}
        type: number
        minimum: 0
      - *owner
      - name: pb
        description: Lead in the air.
        labels: {en: Lead}
        type: number
        minimum: 0
      - name: pm1
        description: Particles up to 1 micrometre across.
        labels: {en: Particulate matter PM1}
        type: number
        range: [0, 2000]
      - name: pm10
        description: Particles up to 10 micrometres across.
        labels: {en: Particulate matter PM10}
        type: number
        range: [0, 5000]
        minimum: 0
      - name: pm25
        description: Particles up to 2.5 micrometres across.
        labels: {en: Particulate matter PM2.5}
        type: number
        range: [0, 2000]
        minimum: 0
      - name: pm4
        description: Particles up to 4 micrometres across.
        labels: {en: Particulate matter PM4}
        type: number
        range: [0, 3000]
        minimum: 0
      - *precipitation
      - name: pressure
        description: Barometric pressure of the air.
        type: number
        unit: hPa
        range: [500, 1100]
        minimum: 0
      - *refDevice
      - {<<: *refPointOfInterest, any_of: *ngsiIdentifier}
      - name: refWeatherObserved
        description: The weather record that goes with this reading.
        type: identifier
        any_of: *ngsiIdentifier
      - name: relativeHumidity
        description: Moisture in the air as a fraction of saturation.
        type: number
        unit: dimensionless
        range: [0, 1]
        minimum: 0
        maximum: 1
        source_units: *shares
      - name: reliability
        description: How far the reading can be trusted, from 0 to 1.
        type: number
        unit: dimensionless
        range: [0, 1]
        minimum: 0
        maximum: 1
      - *seeAlso
      - name: sh2
        description: Hydrogen sulphide in the air.
        labels: {en: Hydrogen sulphide}
        type: number
        minimum: 0
      - name: so2
        description: Sulphur dioxide in the air.
        labels: {en: Sulphur dioxide}
        type: number
        minimum: 0
      - *source
      - *temperature
      - name: tpc
        description: Number of airborne particles of all sizes.
        labels: {en: Total particle count}
        type: number
        minimum: 0
        multiple_of: 1
      - name: tsp
        description: Mass of airborne particles of all sizes.
        labels: {en: Total suspended particles}
        type: number
        minimum: 0
        multiple_of: 1
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [AirQualityObserved]
      - name: typeofLocation
        description: Whether the air was sampled indoors or outdoors.
        labels: {en: Type of location}
        type: enum
        values: [indoor, outdoor]
      - name: volatileOrganicCompoundsTotal
        description: All volatile organic compounds taken together.
        type: number
        minimum: 0
      - <<: *windDirection
        range: [-180, 180]
        minimum: -180
        maximum: 180
      - *windSpeed
  - name: EVChargingStation
    description: A site for charging electric vehicles, or one charging session at it.
    context: &contextTransportation
      https://raw.githubusercontent.com/smart-data-models/dataModel.Transportation/master/context.jsonld
    required: [allowedVehicleType, capacity, id, socketType, type]
    attributes:
      - name: acceptedPaymentMethod
        description: The ways one can pay.
        type: enum
        items: string
        unique_items: true
        values: [ByBankTransferInAdvance, ByInvoice, Cash, CheckInAdvance, COD, DirectDebit, GoogleCheckout, PayPal,
          PaySwarm]
      - *address
      - name: allowedVehicleType
        description: The kinds of vehicle that may charge here.
        type: enum
        items: string
        unique_items: true
        values: [bicycle, bus, car, caravan, motorcycle, motorscooter, truck]
      - *alternateName
      - name: amountCollected
        description: Money paid for the session.
        type: number
      - name: amperage
        description: Current that the charger supplies.
        type: number
        unit: A
        range: [0, 3000]
        minimum: 0
      - *areaServed
      - name: availableCapacity
        description: How many charging places are free now.
        type: integer
        range: [0, 1000]
        minimum: 0
      - name: capacity
        description: How many vehicles can charge at once.
        type: integer
        range: [0, 1000]
        minimum: 1
      - name: chargeType
        description: How use is billed, such as free or flat rate.
        labels: {en: Fee type}
        type: enum
        items: string
        unique_items: true
        values: [annualPayment, flat, free, monthlyPayment, other]
      - name: chargingUnitId
        description: The charge point within the station.
        type: identifier
      - name: contactPoint
        description: Telephone, email and other ways to get in touch.
        type: object
        parts:
          - {name: areaServed, type: string}
          - {name: availabilityRestriction, type: string, items: string}
          - {name: availableLanguage, type: string}
          - {name: contactOption, type: string}
          - {name: contactType, type: string}
          - {name: email, type: string, format: idn-email}
          - {name: faxNumber, type: string}
          - {name: name, type: string}
          - {name: productSupported, type: string}
          - {name: telephone, type: string}
          - {name: url, type: string, format: uri}
      - {<<: *dataDescriptor, format: uri}
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: endDateTime
        description: When the session ended.
        type: datetime
        format: date-time
      - *id
      - *location
      - *name
      - name: network
        description: The charging network that the station belongs to.
        type: string
      - *observationDateTime
      - name: openingHours
        description: The days and hours when it is open.
        type: string
      - name: operator
        description: Who runs the station.
        type: string
      - *owner
      - name: powerConsumption
        description: Electricity taken in the session.
        type: number
      - *seeAlso
      - name: socketNumber
        description: How many connectors the station has.
        labels: {en: Number of sockets}
        type: integer
        range: [0, 1000]
        minimum: 1
      - name: socketType
        description: The kinds of connector on offer.
        type: enum
        items: string
        unique_items: true
        values: [Caravan_Mains_Socket, CHAdeMO, CCS/SAE, Dual_CHAdeMO, Dual_J-1772, Dual_Mennekes, J-1772, Mennekes,
          Other, Tesla, Type2, Type3, Wall_Euro]
      - *source
      - name: startDateTime
        description: When the session began.
        type: datetime
        format: date-time
      - name: stationName
        description: What the charging station is called.
        type: string
      - name: status
        description: Whether it is in working order.
        type: enum
        values: [almostEmpty, almostFull, empty, full, outOfService, withIncidence, working]
      - name: taxAmountCollected
        description: Tax paid on the session.
        type: number
      - name: transactionId
        description: The key of the charging session.
        type: identifier
      - name: transactionType
        description: How the session was paid for or provided.
        type: string
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [EVChargingStation]
      - name: vehicleType
        description: The kind of vehicle that charged.
        type: enum
        values: [agriculturalVehicle, ambulance, articulatedVehicle, autorickshaw, bicycle, binTrolley, BRT bus,
          BRT minibus, bus, car, caravan, carOrLightVehicle, carWithCaravan, carWithTrailer, cleaningTrolley,
          compactor, constructionOrMaintenanceVehicle, dumper, e-moped, e-scooter, e-motorcycle, fire
            tender, fourWheelDrive, highSidedVehicle, hopper, lorry, minibus, moped, motorcycle, motorcycleWithSideCar,
          motorscooter, police van, sweepingMachine, tanker, tempo, threeWheeledVehicle, tipper, trailer,
          tram, twoWheeledVehicle, trolley, van]
      - name: voltage
        description: Voltage that the charger supplies.
        type: number
        unit: V
        range: [0, 1500]
        minimum: 0
  - name: WaterConsumptionObserved
    description: A reading of a water meter, with flow extremes and alarms.
    context: &contextWaterConsumption
      https://raw.githubusercontent.com/smart-data-models/dataModel.WaterConsumption/master/context.jsonld
    required: [id, type]
    attributes:
      - name: acquisitionStageFailure
        description: Alarm that the meter's pickup gives no signal.
        type: number
        multiple_of: 1
      - *address
      - name: alarmFlowPersistence
        description: Alarm that water has run without a break.
        type: enum
        values: [Nothing to report, No persistence, In progress impacting persistence, In progress persistence,
          Past Persistence during the period]
      - name: alarmInProgress
        description: Whether any alarm is active.
        type: integer
        values: ['0', '1']
      - name: alarmStopsLeaks
        description: Alarm for a suspected leak.
        labels: {en: Leak alarm}
        type: integer
        values: ['0', '1']
      - name: alarmTamper
        description: Alarm for suspected interference with the meter.
        type: integer
        values: ['0', '1']
      - name: alarmWaterQuality
        description: Alarm for suspected reverse flow.
        labels: {en: Backflow alarm}
        type: integer
        values: ['0', '1']
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - *id
      - *location
      - name: maxFlow
        description: Highest flow of the past week.
        type: number
        unit: L/h
        range: [0, 10000000]
        multiple_of: 1
      - name: minFlow
        description: Lowest flow of the past week.
        type: number
        unit: L/h
        range: [0, 10000000]
        multiple_of: 1
      - name: moduleTampered
        description: Whether the radio module was taken off the meter.
        type: number
        multiple_of: 1
      - *name
      - *owner
      - name: persistenceFlowDuration
        description: How long water has run without a break.
        type: enum
        values: [15m < 60m, 60m < 3h, 3h < 6h, 6h < 12h, 12h < 24h, 24h < 2d, 2d < 4d, 4d < 8d, 8d < 15d, 15d
            < 30d, 30d < 90d, 90d < 180d, '> 180d']
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [WaterConsumptionObserved]
      - name: waterConsumption
        description: Volume of water that has passed the meter.
        type: number
        amount: total
        unit: m^3
        range: [0, 1000000000]
        multiple_of: 1
      - name: waterType
        description: Whether the water is hot or cold.
        type: enum
        values: [hotWater, serviceWater]
  - name: Boiler
    description: A boiler or water heater with its fuel and design ratings.
    context: &contextS4BLDG
      https://raw.githubusercontent.com/smart-data-models/dataModel.S4BLDG/master/context.jsonld
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: energySource
        description: The fuel that it runs on.
        type: string
      - &hasManufacturer
        name: hasManufacturer
        description: The company that makes it.
        labels: {en: Manufacturer}
        type: string
      - &hasModel
        name: hasModel
        description: The maker's model designation.
        labels: {en: Model}
        type: string
      - name: heatTransferSurfaceArea
        description: Area through which heat passes to the water.
        type: number
        unit: m^2
        range: [0, 50000]
      - *id
      - &isContainedInBuildingSpace
        name: isContainedInBuildingSpace
        description: The room or zone that it stands in.
        type: identifier
        relationship: true
        any_of: *ngsiIdentifier
      - &isContainedInPhysicalObject
        name: isContainedInPhysicalObject
        description: The larger object that houses it.
        type: identifier
        relationship: true
        any_of: *ngsiIdentifier
      - &isSubSystemOf
        name: isSubSystemOf
        description: The system that it belongs to.
        type: identifier
        relationship: true
        any_of: *ngsiIdentifier
        items: string
      - name: isWaterStorageHeater
        description: Whether it keeps hot water in a tank.
        type: boolean
      - *location
      - *name
      - name: nominalEnergyConsumption
        description: Fuel input at full output.
        type: number
        unit: W
        range: [0, 10000000000]
      - name: nominalPartLoadRatio
        description: Share of full load at which it may run.
        type: number
      - name: operatingMode
        description: How the burner is controlled, such as modulating.
        type: string
      - name: outletTemperatureMax
        description: Highest permitted temperature of the water or steam leaving.
        type: number
        unit: K
        range: [273, 950]
      - name: outletTemperatureMin
        description: Lowest permitted temperature of the water or steam leaving.
        type: number
        unit: K
        range: [273, 950]
      - *owner
      - name: pressureRating
        description: Pressure that the vessel is approved for.
        type: number
        unit: Pa
        range: [0, 40000000]
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Boiler]
      - name: waterInletTemperatureMax
        description: Highest permitted temperature of the water entering.
        type: number
        unit: K
        range: [273, 650]
      - name: waterInletTemperatureMin
        description: Lowest permitted temperature of the water entering.
        type: number
        unit: K
        range: [273, 650]
      - name: waterStorageCapacity
        description: How much water it holds.
        type: number
        unit: m^3
        range: [0, 1000]
  - name: Chiller
    description: A water chiller with its design capacity, efficiency and temperatures.
    context: *contextS4BLDG
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - *hasManufacturer
      - *hasModel
      - *id
      - *isContainedInBuildingSpace
      - *isContainedInPhysicalObject
      - *isSubSystemOf
      - *location
      - *name
      - name: nominalCapacity
        description: Cooling output at design conditions.
        type: number
        unit: W
        range: [0, 50000000]
      - name: nominalCondensingTemperature
        description: Condenser temperature at design conditions.
        type: number
        unit: K
        range: [270, 370]
      - name: nominalEfficiency
        description: Cooling delivered for each unit of power at design conditions.
        type: number
      - name: nominalEvaporatingTemmperature
        description: Evaporator temperature at design conditions.
        labels: {en: Nominal evaporating temperature}
        type: number
        unit: K
        range: [210, 300]
      - name: nominalHeatRejectionRate
        description: Heat given off by the condenser at design conditions.
        type: number
        unit: W
        range: [0, 100000000]
      - name: nominalPowerConsumption
        description: Power drawn at design conditions.
        type: number
        unit: W
        range: [0, 20000000]
      - *owner
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Chiller]
  - name: BuildingSpace
    description: A room, zone, storey or other part of a building.
    context: *contextS4BLDG
    required: [id, type]
    attributes:
      - *address
      - name: airVolume
        description: Volume of air that the space encloses.
        type: number
        unit: m^3
        range: [0, 10000000]
      - *alternateName
      - *areaServed
      - name: bounds
        description: The three-dimensional box around the space.
        type: object
        parts:
          - name: max
            type: object
            parts:
              - {name: type, type: enum, values: [Point]}
              - {name: x, type: number}
              - {name: y, type: number}
              - {name: z, type: number}
          - name: min
            type: object
            parts:
              - {name: type, type: enum, values: [Point]}
              - {name: x, type: number}
              - {name: y, type: number}
              - {name: z, type: number}
          - {name: type, type: enum, values: [Bounds]}
      - name: buildingSpaceKind
        description: What kind of space or element it is.
        type: enum
        values: [BuildingElementProxy, BuildingStorey, Column, Covering, CurtainWall, Door, OpeningElement, Plate,
          Railing, Roof, Site, Slab, Space, Stair, StairFlight, Storey, Wall, WallStandardCase, Window]
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - *id
      - name: isSpaceOfBuilding
        description: The building that the space is in.
        type: identifier
        relationship: true
        any_of: *ngsiIdentifier
      - name: isSpaceOfBuildingSpace
        description: The storey or larger space that the space is in.
        type: identifier
        relationship: true
        any_of: *ngsiIdentifier
      - *location
      - *name
      - *owner
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [BuildingSpace]
  - name: Pump
    description: A pump with its design flow, pressure and speed.
    context: *contextS4BLDG
    required: [id, type]
    attributes:
      - *address
      - *alternateName
      - *areaServed
      - name: connectionSize
        description: Bore of the suction and discharge connections.
        type: number
        unit: mm
        range: [5, 4000]
      - *dataProvider
      - *dateCreated
      - *dateModified
      - *description
      - name: flowResistanceMax
        description: Highest pressure that it can pump against.
        type: number
        unit: Pa
        range: [0, 100000000]
      - name: flowResistanceMin
        description: Lowest pressure that it may pump against.
        type: number
        unit: Pa
        range: [0, 100000000]
      - *hasManufacturer
      - *hasModel
      - *id
      - *isContainedInBuildingSpace
      - *isContainedInPhysicalObject
      - *isSubSystemOf
      - *location
      - *name
      - name: netPositiveSuctionHead
        description: Inlet pressure needed to avoid cavitation.
        type: number
        unit: Pa
        range: [0, 1000000]
      - name: nomminalRotationSpeed
        description: Shaft speed at design conditions.
        labels: {en: Nominal rotation speed}
        type: number
        unit: 1/s
        range: [0, 500]
      - name: operationTemperatureMax
        description: Highest temperature permitted in service.
        type: number
        unit: K
        range: [200, 800]
      - name: operationTemperatureMin
        description: Lowest temperature permitted in service.
        type: number
        unit: K
        range: [70, 400]
      - *owner
      - name: pumpFlowRateMax
        description: Highest permitted flow.
        type: number
        unit: kg/s
        range: [0, 100000]
      - name: pumpFlowRateMin
        description: Lowest permitted flow.
        type: number
        unit: kg/s
        range: [0, 100000]
      - *seeAlso
      - *source
      - name: type
        description: The NGSI entity type, a constant.
        labels: {en: NGSI entity type}
        type: enum
        values: [Pump]
