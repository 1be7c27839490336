# Made by augment.rebuild: column names from model-labelled tables, by the family that had them.
- entities: [Building]
  decoys: [square_feet]
  source: ashrae-building-metadata
- entities: [Building]
  decoys: [dataend, datastart, mainheatingtype, rating, newweatherfilename]
  source: bdg1-metadata
- entities: [Building]
  attribute: alternateName
  aliases: [nickname]
  source: bdg1-metadata
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Sea Level PressurehPa]
  source: bdg1-weather
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [Precipitationmm]
  source: bdg1-weather
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [Events]
  source: bdg1-weather
- entities: [InverterDevice]
  attribute: maxOutputPowerAC
  aliases: [Paco]
  source: cec-inverters
- entities: [WeatherObserved]
  decoys: [QN_4, NM]
  source: de-dwd-daily
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [PM]
  source: de-dwd-daily
- entities: [EVChargingStation]
  attribute: address
  aliases: [Adresszusatz, Kreis/kreisfreie Stadt]
  source: de-ladesaeulenregister
- entities: [EVChargingStation]
  attribute: socketType
  aliases: [Steckertypen1, Steckertypen2, Steckertypen3, Steckertypen4]
  source: de-ladesaeulenregister
- entities: [EVChargingStation]
  decoys: ['P1 [kW]', Public Key1, 'P2 [kW]', Public Key2, 'P3 [kW]', Public Key3, 'P4 [kW]', Public Key4]
  source: de-ladesaeulenregister
- entities: [ACMeasurement]
  attribute: reactivePower
  aliases: [Phase 1 volt amps reactive., Phase 2 volt amps reactive., Phase 3 volt amps reactive.]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: powerFactor
  aliases: [Phase 1 power factor (1)., Phase 2 power factor (1)., Phase 3 power factor (1).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  decoys: [Phase 1 phase angle., Phase 2 phase angle., Phase 3 phase angle., Total system phase angle., Ah since
      last reset(3)., Total system power demand (4)., Maximum total system power demand (4)., Total system VA demand.,
    Maximum total system VA demand., Neutral current demand., Maximum neutral current demand., Phase 1 current demand.,
    Phase 2 current demand., Phase 3 current demand., Maximum phase 1 current demand., Maximum phase 2 current demand.,
    Maximum phase 3 current demand., L1 total kwh, L2 total kWh, L3 total kwh, L1 total kvarh, L2 total kvarh, L3
      total kvarh]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [Total system volt amps.]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [Total system VAr.]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [Total system power factor (1)., Total system power factor (5).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: frequency
  aliases: [Frequency of supply voltages.]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Import Wh since last reset (2).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Export Wh since last reset (2).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Import VArh since last reset (2).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Export VArh since last reset (2).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: totalApparentEnergyImport
  aliases: [VAh since last reset (2).]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: phaseToPhaseVoltage
  aliases: [Line 1 to Line 2 volts., Line 2 to Line 3 volts., Line 3 to Line 1 volts.]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: thdVoltage
  aliases: [Phase 1 L/N volts THD, Phase 2 L/N volts THD, Phase 3 L/N volts THD]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: thdCurrent
  aliases: [Phase 1 Current THD, Phase 2 Current THD, Phase 3 Current THD]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: activeEnergyImport
  aliases: [L1 import kwh, L2 import kwh, L3 import kWh]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: activeEnergyExport
  aliases: [L1 export kWh, L2 export kwh, L3 export kWh]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: reactiveEnergyImport
  aliases: [L1 import kvarh, L2 import kvarh, L3 import kvarh]
  source: eastron-sdm630
- entities: [ACMeasurement]
  attribute: reactiveEnergyExport
  aliases: [L1 export kvarh, L2 export kvarh, L3 export kvarh]
  source: eastron-sdm630
- entities: [ConsumptionPoint]
  attribute: id
  aliases: [LCLid]
  source: london-households
- entities: [ConsumptionPoint]
  decoys: [stdorToU, Acorn, Acorn_grouped, file]
  source: london-households
- entities: [SolarEnergy]
  attribute: observationDateTime
  aliases: [Data]
  source: matrycs-coopernico-pv
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [Produzida]
  source: matrycs-coopernico-pv
- entities: [SolarEnergy]
  decoys: [Específica, CO2 Evitado]
  source: matrycs-coopernico-pv
- entities: [WeatherObserved]
  attribute: diffuseIrradiation
  aliases: [Diffuse Horizontal]
  source: nrel-rmis-weather
- entities: [WeatherObserved]
  attribute: directIrradiation
  aliases: [Direct Normal]
  source: nrel-rmis-weather
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [Global Horizontal]
  source: nrel-rmis-weather
- entities: [WeatherObserved]
  decoys: [UV-A, UV-B]
  source: nrel-rmis-weather
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [ac_power_kw_1137, inv2_ac_power_w__1047]
  source: nrel-rsf2-pv
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [inv2_dc_current__1049]
  source: nrel-rsf2-pv
- entities: [PhotovoltaicMeasurement]
  decoys: [inv2_dc_voltage__1048, inv2_temp__1050, poa_irradiance__1055, poa_irradiance_refcell__1054, refcell_temp__1052]
  source: nrel-rsf2-pv
- entities: [WeatherObserved]
  decoys: [ETR (W/m^2), ETRN (W/m^2), GHI uncert (%), DNI uncert (%), DHI source, GH illum source, Global illum
      uncert (%), DN illum source, DN illum uncert (%), DH illum source, DH illum uncert (%), Zenith lum (cd/m^2),
    Zenith lum source, Zenith lum uncert (%), TotCld (tenths), TotCld source, TotCld uncert (code), OpqCld (tenths),
    OpqCld source, OpqCld uncert (code), Dry-bulb uncert (code), Dew-point uncert (code), RHum uncert (code), Pressure
      source, Pressure uncert (code), Wdir source, Wdir uncert (code), Wspd source, Wspd uncert (code), Hvis source,
    Hvis uncert (code), CeilHgt (m), CeilHgt source, CeilHgt uncert (code), Pwat (cm), Pwat source, Pwat uncert
      (code), AOD (unitless), AOD uncert (code), Alb (unitless), Alb source, Alb uncert (code), Lprecip source,
    Lprecip uncert (code), PresWth source, PresWth uncert (code)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [GHI (W/m^2)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: directIrradiation
  aliases: [DNI (W/m^2)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: diffuseIrradiation
  aliases: [DHI (W/m^2)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: illuminance
  aliases: [GH illum (lx)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [Wspd (m/s)]
  source: nrel-tmy3
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [PresWth (METAR code)]
  source: nrel-tmy3
- entities: [PhotovoltaicMeasurement]
  decoys: ['INV1 CB2 Voltage [V]', apparent_zenith, zenith, apparent_elevation, elevation, equation_of_time, aoi]
  source: pv-snow-combiner
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: ['INV1 CB2 Current [A]']
  source: pv-snow-combiner
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: ['INV1 AC Power [kW]']
  source: pv-snow-combiner
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [time(UTC)]
  source: pvgis-tmy
- entities: [Building]
  decoys: [TaxParcelIdentificationNumber, PropertyGFAParking, PropertyGFABuilding(s), SecondLargestPropertyUseTypeGFA,
    ThirdLargestPropertyUseTypeGFA, YearsENERGYSTARCertified, SiteEUI(kBtu/sf), SiteEUIWN(kBtu/sf), SourceEUI(kBtu/sf),
    SourceEUIWN(kBtu/sf), SiteEnergyUseWN(kBtu), SteamUse(kBtu), Electricity(kWh), NaturalGas(therms), GHGEmissionsIntensity]
  source: seattle-benchmarking
- entities: [Building]
  attribute: category
  aliases: [ListOfAllPropertyUseTypes]
  source: seattle-benchmarking
- entities: [StorageBatteryMeasurement]
  decoys: ['Netzbezug [kW]', 'Netzeinspeisung [kW]', 'Stromverbrauch [kW]', 'Stromerzeugung [kW]']
  source: senec-battery
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: ['Akkubeladung [kW]', 'Akkuentnahme [kW]']
  source: senec-battery
- entities: [StorageBatteryMeasurement]
  attribute: openCircuitVoltage
  aliases: ['Akku Spannung [V]']
  source: senec-battery
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: ['Akku Stromstärke [A]']
  source: senec-battery
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Merilno mesto]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: id
  aliases: [GSRN MM]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Časovna značka]
  source: si-moj-elektro
- entities: [ACMeasurement]
  decoys: [Leto, Mesec, Blok, Dogovorjena moč]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Energija A+]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Energija A-]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Energija R+]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Energija R-]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [P+ Prejeta delovna moč]
  source: si-moj-elektro
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [Q+ Prejeta jalova moč]
  source: si-moj-elektro
- entities: [ACMeasurement]
  decoys: [Energie (Wh)]
  source: solaredge-export
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [ZählerBezugs-Zähler E (Wh)]
  source: solaredge-export
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [ZählerEinspeise-Zähler E (Wh)]
  source: solaredge-export
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [PV-Ertrag(W)]
  source: sungrow-tagesbericht
- entities: [PhotovoltaicMeasurement]
  decoys: [Netz(W), Batterie(W), Gesamtverbrauch(W)]
  source: sungrow-tagesbericht
- entities: [IndoorEnvironmentObserved]
  decoys: [Appliances, lights, Tdewpoint, rv1, rv2, NSM, WeekStatus]
  source: uci-appliances
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [T3, T4, T5, T7, T8, T9]
  source: uci-appliances
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [RH_3, RH_4, RH_5, RH_7, RH_8, RH_9]
  source: uci-appliances
- entities: [Building]
  decoys: [constituency-label, lighting-env-eff, potential-energy-efficiency, lighting-cost-current, number-habitable-rooms,
    photo-supply, lighting-cost-potential, roof-env-eff, secondheat-description, mainheatcont-description, unheated-corridor-length,
    mainheat-energy-eff, glazed-area, multi-glaze-proportion, walls-energy-eff, mainheatc-energy-eff, windows-energy-eff,
    heating-cost-current, sheating-energy-eff, windows-description, hot-water-cost-potential, lighting-description,
    walls-env-eff, number-open-fireplaces, current-energy-rating, environment-impact-potential, flat-top-storey,
    sheating-env-eff, number-heated-rooms, energy-consumption-current, fixed-lighting-outlets-count, floor-env-eff,
    co2-emiss-curr-per-floor-area, mainheatc-env-eff, hot-water-env-eff, mainheat-description, energy-consumption-potential,
    mechanical-ventilation, local-authority, floor-energy-eff, windows-env-eff, roof-energy-eff, co2-emissions-potential,
    main-heating-controls, energy-tariff, uprn-source, wind-turbine-count, hot-water-cost-current, heat-loss-corridor,
    glazed-type, lighting-energy-eff, low-energy-fixed-light-count, heating-cost-potential, hot-water-energy-eff,
    mainheat-env-eff]
  source: uk-epc-domestic
- entities: [Building]
  attribute: address
  aliases: [address3]
  source: uk-epc-domestic
- entities: [Building]
  attribute: floorsAboveGround
  aliases: [flat-storey-count]
  source: uk-epc-domestic
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Målepunkt id]
  source: da-meter-datahub
- entities: [ACMeasurement]
  attribute: dateObservedFrom
  aliases: [Fra dato]
  source: da-meter-datahub
- entities: [ACMeasurement]
  attribute: dateObservedTo
  aliases: [Til dato]
  source: da-meter-datahub
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Mængde]
  source: da-meter-datahub
- entities: [ACMeasurement]
  decoys: [Måleenhed, Kvalitet, Type, Netområde, Afregningsform, Elleverandør]
  source: da-meter-datahub
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [P_in_W]
  source: de-battery-field-measurement
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [I_in_A]
  source: de-battery-field-measurement
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [T_Bat_in_C]
  source: de-battery-field-measurement
- entities: [StorageBatteryMeasurement]
  decoys: [Hausverbrauch, Netzbezug, Netzeinspeisung, Solarproduktion Tracker 1, Autarkie, Wallbox Ladeleistung]
  source: de-battery-field-measurement
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [Batterie (Laden), Batterie (Entladen)]
  source: de-battery-home-storage
- entities: [StorageBatteryMeasurement]
  decoys: [Solarproduktion]
  source: de-battery-home-storage
- entities: [Building]
  attribute: name
  aliases: [Eigenname]
  source: de-building-cadastre
- entities: [Building]
  decoys: [Bauweise, Grundfläche, Gemarkung]
  source: de-building-cadastre
- entities: [Building]
  attribute: floorsAboveGround
  aliases: [AnzahlOberirdGeschosse]
  source: de-building-cadastre
- entities: [Building]
  attribute: floorsBelowGround
  aliases: [AnzahlUnterirdGeschosse]
  source: de-building-cadastre
- entities: [Building]
  attribute: address
  aliases: [Lagebezeichnung]
  source: de-building-cadastre
- entities: [Building]
  attribute: address
  aliases: [GDEKT, GGDENAME, STRNAME, DEINR, DPLZ4]
  source: de-building-federal-register
- entities: [Building]
  decoys: [EGRID, LPARZ, GKSCE, GSTAT, GBAUJ, GBAUP, GABBJ, GAREA, GVOL, GANZWHG, GSCHUTZR, GEBF, GWAERZH1, GENH1]
  source: de-building-federal-register
- entities: [Building]
  attribute: id
  aliases: [GEBNR]
  source: de-building-federal-register
- entities: [Building]
  attribute: name
  aliases: [GBEZ]
  source: de-building-federal-register
- entities: [Building]
  attribute: location
  aliases: [GKODE, GKODN]
  source: de-building-federal-register
- entities: [Building]
  attribute: category
  aliases: [GKLAS]
  source: de-building-federal-register
- entities: [EVChargingStation]
  decoys: ['Nennleistung Ladeeinrichtung [kW]']
  source: de-ev-register
- entities: [GreenEnergyMeasurement]
  decoys: [Datum bis, 'Sonstige Erneuerbare [MWh]', 'Kernenergie [MWh]', 'Braunkohle [MWh]', 'Steinkohle [MWh]',
    'Erdgas [MWh]', 'Sonstige Konventionelle [MWh]', 'Residuallast [MWh]']
  source: de-generation-realised
- entities: [GreenEnergyMeasurement]
  attribute: biomassPowerGenerated
  aliases: ['Biomasse [MWh]']
  source: de-generation-realised
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: ['Wasserkraft [MWh]']
  source: de-generation-realised
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: ['Wind Offshore [MWh]', 'Wind Onshore [MWh]']
  source: de-generation-realised
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: ['Photovoltaik [MWh]']
  source: de-generation-realised
- entities: [InverterDevice]
  decoys: [Art.-Nr., Schnittstellen, Garantie (Jahre), Listenpreis, Lieferbar ab, Klirrfaktor, Notstromfähig, VDE-AR-N
      4105]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: maxOutputPowerAC
  aliases: [Max. Scheinleistung]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: mPPTPVVoltageDC
  aliases: [MPP-Bereich]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: moduleYieldRate
  aliases: [Euro-Wirkungsgrad]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: self-consumption
  aliases: [Nachtverbrauch]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: noiseLevel
  aliases: [Geräusch dB(A)]
  source: de-inverter-market-overview
- entities: [InverterDevice]
  attribute: operatingTemperature
  aliases: [Umgebungstemp.]
  source: de-inverter-market-overview
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Zählpunktbezeichnung, MaLo-ID]
  source: de-meter-load-profile
- entities: [ACMeasurement]
  decoys: [OBIS-Kennzahl, Wandlerfaktor, Status, Ersatzwert]
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: ['1.8.0 Bezug [kWh]']
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: ['2.8.0 Einspeisung [kWh]']
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: ['Wirkleistung [kW]']
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: ['Blindarbeit ind. [kvarh]']
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [cos phi]
  source: de-meter-load-profile
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Server-ID]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  decoys: [Herstellerkennung, 81.7.1 Phasenwinkel U-L2/U-L1, 81.7.4 Phasenwinkel I-L1/U-L1, Statuswort, Sekundenindex,
    Firmware, Prüfsumme]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [1.8.0 Bezug, 1.8.1 Bezug HT, 1.8.2 Bezug NT]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [2.8.0 Lieferung]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [16.7.0 Wirkleistung]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [32.7.0 Spannung L1]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: current
  aliases: [31.7.0 Strom L1]
  source: de-meter-obis-reader
- entities: [ACMeasurement]
  attribute: frequency
  aliases: [14.7.0 Netzfrequenz]
  source: de-meter-obis-reader
- entities: [PhotovoltaicDevice]
  attribute: modelName
  aliases: [Typbezeichnung]
  source: de-module-datasheet
- entities: [PhotovoltaicDevice]
  attribute: moduleNbCells
  aliases: [Zellenzahl]
  source: de-module-datasheet
- entities: [PhotovoltaicDevice]
  decoys: [Bypassdioden, Kabellänge, lieferbar]
  source: de-module-datasheet
- entities: [SolarEnergy]
  attribute: id
  aliases: [WR-Nr]
  source: de-pv-logger-day
- entities: [SolarEnergy]
  attribute: activePower
  aliases: [Pac]
  source: de-pv-logger-day
- entities: [SolarEnergy]
  decoys: [Status, Fehler, spez. Ertrag kWh/kWp]
  source: de-pv-logger-day
- entities: [WaterConsumptionObserved]
  attribute: waterType
  aliases: [media]
  source: de-water-radio-telegram
- entities: [WaterConsumptionObserved]
  decoys: [meter, target_date, flow_temperature_c, external_temperature_c, Rückfluss, Restlaufzeit Batterie, rssi_dbm,
    Eichjahr]
  source: de-water-radio-telegram
- entities: [WaterConsumptionObserved]
  attribute: waterConsumption
  aliases: [target_m3]
  source: de-water-radio-telegram
- entities: [WaterConsumptionObserved]
  attribute: alarmTamper
  aliases: [Manipulation]
  source: de-water-radio-telegram
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [TXK, TNK]
  source: de-weather-daily-climate
- entities: [WeatherForecast]
  attribute: validFrom
  aliases: [Zeitschritt]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  attribute: atmosphericPressure
  aliases: [PPPP]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  decoys: [E_PPP, E_TTT, Td, TG, T5cm, E_DD, E_FF, FXh25, N, Neff, Nh, Nm, Nl, wwM, DRR1, Rad1h, SunD1, PEvap]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  attribute: temperature
  aliases: [TTT]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  attribute: gustSpeed
  aliases: [FX1, FX3]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  attribute: precipitationProbability
  aliases: [wwP, R101]
  source: de-weather-forecast-elements
- entities: [WeatherForecast]
  attribute: precipitation
  aliases: [RR1c]
  source: de-weather-forecast-elements
- entities: [WeatherObserved]
  attribute: refDevice
  aliases: [Station/Location]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  decoys: [sre000z0, ppz850s0, ppz700s0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [tde200s0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [fu3010z0, fu3towz0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [fu3010z1]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [pp0qffs0, pp0qnhs0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [dv1towz0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [ta1tows0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [htoauts0]
  source: de-weather-swiss-parameters
- entities: [WeatherObserved]
  decoys: [dd_flag, ffx_flag, rf_flag, rrm, so, tb10, tb20, tb50, tl_flag, ts, tsmax, zeitx]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [ffam]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [ffx]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [cglo]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: diffuseIrradiation
  aliases: [chim]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [p, pred]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [rf]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [sh]
  source: de-weather-ten-minute-alpine
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [tlmax, tlmin]
  source: de-weather-ten-minute-alpine
- entities: [AirQualityObserved]
  decoys: [sensor_type, ratioP1, durP2]
  source: en-air-citizen-archive
- entities: [AirQualityObserved]
  attribute: pm1
  aliases: [P0]
  source: en-air-citizen-archive
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [From Date]
  source: en-air-city-day
- entities: [AirQualityObserved]
  attribute: pm10
  aliases: [RSPM/PM10]
  source: en-air-city-day
- entities: [AirQualityObserved]
  attribute: temperature
  aliases: [AT]
  source: en-air-city-day
- entities: [AirQualityObserved]
  attribute: pressure
  aliases: [BP]
  source: en-air-city-day
- entities: [AirQualityObserved]
  attribute: precipitation
  aliases: [RF]
  source: en-air-city-day
- entities: [AirQualityObserved]
  decoys: [SR]
  source: en-air-city-day
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [To Date]
  source: en-air-continuous-station
- entities: [AirQualityObserved]
  decoys: [Eth-Benzene (ug/m3), MP-Xylene (ug/m3), O Xylene (ug/m3), SR (W/mt2), Rack Temp]
  source: en-air-continuous-station
- entities: [AirQualityObserved]
  attribute: windSpeed
  aliases: [WS (m/s)]
  source: en-air-continuous-station
- entities: [AirQualityObserved]
  attribute: temperature
  aliases: [AT (degree C)]
  source: en-air-continuous-station
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [Site ID]
  source: en-air-daily-summary
- entities: [AirQualityObserved]
  attribute: pm25
  aliases: [Daily Mean PM2.5 Concentration]
  source: en-air-daily-summary
- entities: [AirQualityObserved]
  decoys: [UNITS, DAILY_OBS_COUNT, AQS_PARAMETER_CODE]
  source: en-air-daily-summary
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [AQSID]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  decoys: [Status, EPARegion, GMTOffset, OZONE_Measured, PM25_Measured, NO2_Measured, PM25_Unit, NO2_Unit, CO_Unit,
    SO2_Unit, PM10_Unit]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [ValidDate]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  attribute: source
  aliases: [DataSource]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  attribute: areaServed
  aliases: [ReportingArea_PipeDelimited]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  attribute: airQualityIndex
  aliases: [OZONE_AQI, PM25_AQI]
  source: en-air-hourly-observations
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [UTCDateTime]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [mac_address]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  decoys: [firmware_ver, current_dewpoint_f, adc, mem]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  attribute: temperature
  aliases: [current_temp_f]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  attribute: relativeHumidity
  aliases: [current_humidity]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  attribute: airQualityIndex
  aliases: [pm2.5_aqi_atm]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  attribute: pm25
  aliases: [pm2_5_atm_b]
  source: en-air-particle-counter
- entities: [AirQualityObserved]
  decoys: [AH]
  source: en-air-roadside-multisensor
- entities: [AirQualityObserved]
  attribute: name
  aliases: [site]
  source: en-air-urban-network
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [code]
  source: en-air-urban-network
- entities: [AirQualityObserved]
  decoys: [unit]
  source: en-air-urban-network
- entities: [AirQualityObserved]
  attribute: typeofLocation
  aliases: [site_type]
  source: en-air-urban-network
- entities: [StorageBatteryMeasurement]
  attribute: refStorageBatteryDevice
  aliases: [PackSN, Barcode]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [Cu(mA)]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [Tempr, Tlow, Thigh]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  decoys: [Vlow, Vhigh, Volt.St, Temp.St, CycleTimes, Curr.St, B.V.St, B.T.St, M.T.St]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  attribute: batteryStatus
  aliases: [Base.St]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  attribute: stateOfCharge
  aliases: [Coulomb]
  source: en-battery-bms-history
- entities: [StorageBatteryMeasurement]
  decoys: [Elv, Speed, AHr, Max CP mV, Min CP mV, CP mV Diff, Judgment Value, CP1, CP2, 12v Bat Amps, Hx, 12v Bat
      Volts, Odo(km), QC, L1/L2, TP-FL, RegenWh, BLevel, Motor Pwr(w), Plug State, Gear]
  source: en-battery-car-pack-log
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [Pack Amps]
  source: en-battery-car-pack-log
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [Pack T1 C, Pack T2 F]
  source: en-battery-car-pack-log
- entities: [StorageBatteryMeasurement]
  attribute: dateObserved
  aliases: [epoch time]
  source: en-battery-car-pack-log
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [P_AC]
  source: en-battery-container-scada
- entities: [StorageBatteryMeasurement]
  attribute: reactivePower
  aliases: [Q_AC]
  source: en-battery-container-scada
- entities: [StorageBatteryMeasurement]
  decoys: [P_AC_Set]
  source: en-battery-container-scada
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [I_DC_Batt]
  source: en-battery-container-scada
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [T_cell_max]
  source: en-battery-container-scada
- entities: [StorageBatteryMeasurement]
  decoys: [dV/dt(V/s), Internal_Resistance(Ohm), Is_FC_Data]
  source: en-battery-cycler-log
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [Aux_Temperature_1(C)]
  source: en-battery-cycler-log
- entities: [StorageBatteryMeasurement]
  attribute: dateObserved
  aliases: [Updated Time]
  source: en-battery-home-hybrid
- entities: [StorageBatteryMeasurement]
  attribute: name
  aliases: [Device Name]
  source: en-battery-home-hybrid
- entities: [StorageBatteryMeasurement]
  decoys: [Load Power(W), Daily Charging Energy(kWh), BMS Charge Current Limit(A)]
  source: en-battery-home-hybrid
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [Temperature- Battery(℃)]
  source: en-battery-home-hybrid
- entities: [StorageBatteryMeasurement]
  decoys: [Apparent_output, BackupBuffer, Consumption_Avg, Consumption_W, Fac, FlowConsumptionBattery, FlowGridBattery,
    FlowProductionGrid, GridFeedIn_W, IsSystemInstalled, Production_W, Sac1, Uac, dischargeNotAllowed, generator_autostart]
  source: en-battery-home-status-api
- entities: [StorageBatteryMeasurement]
  attribute: batteryStatus
  aliases: [BatteryCharging, BatteryDischarging]
  source: en-battery-home-status-api
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [Pac_total_W]
  source: en-battery-home-status-api
- entities: [StorageBatteryMeasurement]
  attribute: inverterStatus
  aliases: [SystemStatus]
  source: en-battery-home-status-api
- entities: [Battery]
  decoys: [Brand, Usable Capacity (kWh), Round trip eff., RRP]
  source: en-battery-product-list
- entities: [Battery]
  attribute: name
  aliases: [Product Name]
  source: en-battery-product-list
- entities: [Battery]
  attribute: acPowerInput
  aliases: [Max AC charge (kW)]
  source: en-battery-product-list
- entities: [Battery]
  attribute: acPowerOutput
  aliases: [Continuous AC output (kW)]
  source: en-battery-product-list
- entities: [Battery]
  attribute: dcPowerInput
  aliases: [Max DC input]
  source: en-battery-product-list
- entities: [Battery]
  attribute: cycleLife
  aliases: [Warranted cycles]
  source: en-battery-product-list
- entities: [Battery]
  attribute: autonomyTime
  aliases: [Backup runtime (h)]
  source: en-battery-product-list
- entities: [Battery]
  attribute: rechargeTime
  aliases: [Time to full (h)]
  source: en-battery-product-list
- entities: [StorageBatteryMeasurement]
  attribute: name
  aliases: [UPSNAME]
  source: en-battery-ups-log
- entities: [StorageBatteryMeasurement]
  decoys: [CABLE, DRIVER, LINEV, LOADPCT, TIMELEFT, MBATTCHG, MINTIMEL, OUTPUTV, SENSE, LOTRANS, HITRANS, LINEFREQ,
    LASTXFER, NUMXFERS, TONBATT, SELFTEST, BATTDATE, NOMPOWER]
  source: en-battery-ups-log
- entities: [StorageBatteryMeasurement]
  attribute: stateOfCharge
  aliases: [BCHARGE]
  source: en-battery-ups-log
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [ITEMP]
  source: en-battery-ups-log
- entities: [StorageBatteryMeasurement]
  attribute: refStorageBatteryDevice
  aliases: [SERIALNO]
  source: en-battery-ups-log
- entities: [ConsumptionCost]
  decoys: [Meter AMR, 'TDS #', EDP, RC Code, 'AMP #', '# days', Estimated]
  source: en-water-housing-bills
- entities: [ConsumptionCost]
  attribute: id
  aliases: [UMIS BILL ID]
  source: en-water-housing-bills
- entities: [ConsumptionCost]
  attribute: energyConsumedAndCost
  aliases: [Consumption (KWH), KW Charges]
  source: en-water-housing-bills
- entities: [ConsumptionCost]
  attribute: id
  aliases: [Bill ID]
  source: en-bills-municipal-accounts
- entities: [ConsumptionCost]
  attribute: consumptionPoint
  aliases: [Premise No]
  source: en-bills-municipal-accounts
- entities: [ConsumptionCost]
  decoys: [Department, Days of Service]
  source: en-bills-municipal-accounts
- entities: [ConsumptionCost]
  attribute: energyConsumedAndCost
  aliases: [Total Billed]
  source: en-bills-municipal-accounts
- entities: [Boiler]
  attribute: id
  aliases: [Index No]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  decoys: [Manufacturer Ref, Status, First Year Manuf, Final Year Manuf, Mounting Position, Exposure Rating, Main
      Type, Fan Assistance, Output Power Top, Winter Seasonal Eff, Summer Seasonal Eff, Ignition, Store Insulation
      Thickness]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  attribute: dateModified
  aliases: [DB Entry Updated]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  attribute: hasModel
  aliases: [Model Name, Model Qualifier]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  attribute: waterStorageCapacity
  aliases: [Store Volume]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  attribute: outletTemperatureMax
  aliases: [Max Flow Temp]
  source: en-boiler-efficiency-database
- entities: [Boiler]
  attribute: id
  aliases: [boiler_id]
  source: en-boiler-inspections
- entities: [Boiler]
  decoys: [report_type, applicant_last_name, inspection_date, defects_exist, filing_fee]
  source: en-boiler-inspections
- entities: [Boiler]
  attribute: hasManufacturer
  aliases: [boiler_make]
  source: en-boiler-inspections
- entities: [Boiler]
  attribute: hasModel
  aliases: [boiler_model]
  source: en-boiler-inspections
- entities: [Boiler]
  attribute: heatTransferSurfaceArea
  aliases: [Htg Surf Sq Ft]
  source: en-boiler-inspections
- entities: [Building]
  decoys: [AIR_CONDITIONING_TYPE, AMENITIES_AVAILABLE, ANNUAL_FIRE_ALARM_TEST_RECORDS, BALCONIES, BARRIER_FREE_ACCESSIBILTY_ENTR,
    BIKE_PARKING, CONFIRMED_UNITS, DATE_OF_LAST_INSPECTION_BY_TSSA, ELEVATOR_STATUS, HEATING_EQUIPMENT_YEAR_INSTALLED,
    LAUNDRY_ROOM_HOURS_OF_OPERATION, LAUNDRY_ROOM_LOCATION, NO_OF_ELEVATORS, PARKING_TYPE, SEPARATE_GAS_METERS,
    WARD, WINDOW_TYPE, YEAR_REGISTERED]
  source: en-building-apartment-registration
- entities: [Building]
  attribute: floorsAboveGround
  aliases: [CONFIRMED_STOREYS]
  source: en-building-apartment-registration
- entities: [Building]
  attribute: address
  aliases: [PCODE]
  source: en-building-apartment-registration
- entities: [Building]
  attribute: id
  aliases: [RSN]
  source: en-building-apartment-registration
- entities: [Building]
  decoys: [CARD, MAIL_ADDR, MAIL_ZIP, NBHD, STORY_HT, BSMT_SF, GBA, PERIM, EFF_YR, QUAL, CDU, EXT_WALL, ROOF_CVR,
    HEAT_CD, SPRINKLER, RCNLD, SALE_DT, DEED_BK, EXEMPT_CD]
  source: en-building-assessor-parcels
- entities: [Building]
  attribute: owner
  aliases: [OWNER1]
  source: en-building-assessor-parcels
- entities: [Building]
  attribute: category
  aliases: [USE_DESC]
  source: en-building-assessor-parcels
- entities: [Building]
  decoys: [electricity, chilledwater, eui]
  source: en-building-campus-metadata
- entities: [Building]
  decoys: [CENDIV, FREESTN, SQFTC, WLCNS, RFCNS, BLDSHP, GLSSPC, FLCEILHT, NELVTR, YRCONC, RENOV, MONUSE, HT1, ELUSED,
    NGUSED, HDD65, FINALWT, ELCNS, ELEXP, MFBTU]
  source: en-building-commercial-survey
- entities: [Building]
  attribute: category
  aliases: [PBAPLUS]
  source: en-building-commercial-survey
- entities: [Building]
  attribute: floorsBelowGround
  aliases: [BASEMNT]
  source: en-building-commercial-survey
- entities: [Building]
  decoys: [CURRENT_OPERATIONAL_RATING, YR1_OPERATIONAL_RATING, OPERATIONAL_RATING_BAND, ELECTRIC_CO2, HEATING_CO2,
    RENEWABLES_CO2, MAIN_HEATING_FUEL, SPECIAL_ENERGY_USES, ANNUAL_THERMAL_FUEL_USAGE, TYPICAL_THERMAL_FUEL_USAGE,
    OR_ASSESSMENT_END_DATE, AIRCON_KW_RATING, BUILDING_ENVIRONMENT]
  source: en-building-energy-certificates
- entities: [Building]
  decoys: [BLDG_STATU, EDIT_USERI, NO_OF_UNIT, BLDG_SQ_FO]
  source: en-building-footprints
- entities: [Building]
  attribute: address
  aliases: [F_ADD1, PRE_DIR1, ST_NAME1, ST_TYPE1]
  source: en-building-footprints
- entities: [Building]
  attribute: name
  aliases: [BLDG_NAME1]
  source: en-building-footprints
- entities: [Building]
  attribute: alternateName
  aliases: [BLDG_NAME2]
  source: en-building-footprints
- entities: [Building]
  attribute: description
  aliases: [COMMENTS]
  source: en-building-footprints
- entities: [Building]
  attribute: floorsBelowGround
  aliases: [BELOW_GRAD]
  source: en-building-footprints
- entities: [Building]
  attribute: dateCreated
  aliases: [BLDG_CREAT]
  source: en-building-footprints
- entities: [Building]
  attribute: dateModified
  aliases: [EDIT_DATE]
  source: en-building-footprints
- entities: [Building]
  attribute: id
  aliases: [Location Code]
  source: en-building-government-estate
- entities: [Building]
  attribute: name
  aliases: [Real Property Asset Name]
  source: en-building-government-estate
- entities: [Building]
  attribute: containedInPlace
  aliases: [Installation Name]
  source: en-building-government-estate
- entities: [Building]
  attribute: occupier
  aliases: [Using Agency]
  source: en-building-government-estate
- entities: [Building]
  attribute: address
  aliases: [Street Address]
  source: en-building-government-estate
- entities: [Building]
  decoys: [Building Rentable Square Feet, Available Square Feet, Construction Date, Congressional District]
  source: en-building-government-estate
- entities: [Building]
  attribute: category
  aliases: [Real Property Predominant Use]
  source: en-building-government-estate
- entities: [Building]
  attribute: peopleCapacity
  aliases: [Max Occupant Load]
  source: en-building-government-estate
- entities: [Building]
  attribute: id
  aliases: [fd_id, bid]
  source: en-building-structure-inventory
- entities: [Building]
  attribute: category
  aliases: [st_damcat]
  source: en-building-structure-inventory
- entities: [Building]
  decoys: [found_type, cbfips, ftprntid, students, found_ht, val_struct, val_cont, val_vehic, med_yr_blt, firmzone,
    o65disable]
  source: en-building-structure-inventory
- entities: [Building]
  attribute: id
  aliases: [bbl]
  source: en-building-tax-lots
- entities: [Building]
  decoys: [cd, schooldist, zonedist1, ownertype, unitsres, assesstot, yearalter1, builtfar, taxmap, version]
  source: en-building-tax-lots
- entities: [Building]
  attribute: category
  aliases: [landuse]
  source: en-building-tax-lots
- entities: [Chiller]
  attribute: id
  aliases: [Certified Ref No]
  source: en-chiller-certified-list
- entities: [Chiller]
  decoys: [Model Status, Range, No of Circuits, Dpc evap (kPa), LwO env dB(A), Psb (W), MPS, Length, Op Weight]
  source: en-chiller-certified-list
- entities: [Chiller]
  attribute: hasManufacturer
  aliases: [Participant]
  source: en-chiller-certified-list
- entities: [Chiller]
  attribute: nominalCapacity
  aliases: [Pc (kW)]
  source: en-chiller-certified-list
- entities: [Chiller]
  attribute: nominalPowerConsumption
  aliases: [Pec (kW)]
  source: en-chiller-certified-list
- entities: [Chiller]
  attribute: nominalEfficiency
  aliases: [SEER]
  source: en-chiller-certified-list
- entities: [Chiller]
  attribute: nominalHeatRejectionRate
  aliases: [Qcond (kW)]
  source: en-chiller-certified-list
- entities: [Chiller]
  decoys: [REFRIG., EVAP GPM, MCA, V/PH/HZ, OPER. WT (LBS)]
  source: en-chiller-schedule
- entities: [Chiller]
  attribute: nominalPowerConsumption
  aliases: [FULL LOAD KW]
  source: en-chiller-schedule
- entities: [Chiller]
  attribute: nominalEvaporatingTemmperature
  aliases: [SST (F)]
  source: en-chiller-schedule
- entities: [Chiller]
  attribute: nominalCondensingTemperature
  aliases: [SCT (F)]
  source: en-chiller-schedule
- entities: [Chiller]
  attribute: nominalHeatRejectionRate
  aliases: [THR (MBH)]
  source: en-chiller-schedule
- entities: [Device]
  attribute: dateInstalled
  aliases: [Commissioned]
  source: en-device-fleet-inventory
- entities: [Device]
  decoys: [PO Number, Warranty End]
  source: en-device-fleet-inventory
- entities: [Device]
  attribute: macAddress
  aliases: [dev_eui]
  source: en-device-network-endpoints
- entities: [Device]
  decoys: [join_eui, frequency_plan_id, supports_class_c, band_id, last_f_cnt_up, downlink_margin]
  source: en-device-network-endpoints
- entities: [Device]
  attribute: dateLastValueReported
  aliases: [last_seen_at]
  source: en-device-network-endpoints
- entities: [Device]
  attribute: rssi
  aliases: [last_rssi]
  source: en-device-network-endpoints
- entities: [Device]
  attribute: location
  aliases: [locations.user.latitude]
  source: en-device-network-endpoints
- entities: [EVChargingStation]
  decoys: [clusterID, WhPerMile, kWhRequested, minutesAvailable, paymentRequired]
  source: en-ev-campus-sessions
- entities: [EVChargingStation]
  attribute: chargingUnitId
  aliases: [stationID]
  source: en-ev-campus-sessions
- entities: [EVChargingStation]
  attribute: dateModified
  aliases: [modifiedAt]
  source: en-ev-campus-sessions
- entities: [EVChargingStation]
  attribute: transactionId
  aliases: [transaction_pk]
  source: en-ev-charger-message-log
- entities: [EVChargingStation]
  decoys: [id_tag, parent_id_tag, start_value, stop_value, stop_event_actor, reservation_id, ocpp_protocol, fw_version,
    iccid, imsi]
  source: en-ev-charger-message-log
- entities: [EVChargingStation]
  attribute: startDateTime
  aliases: [start_timestamp]
  source: en-ev-charger-message-log
- entities: [EVChargingStation]
  attribute: endDateTime
  aliases: [stop_timestamp]
  source: en-ev-charger-message-log
- entities: [EVChargingStation]
  attribute: status
  aliases: [connector_status]
  source: en-ev-charger-message-log
- entities: [EVChargingStation]
  attribute: operator
  aliases: [Org Name]
  source: en-ev-city-sessions
- entities: [EVChargingStation]
  decoys: [GHG Savings (kg), Gasoline Savings (gallons)]
  source: en-ev-city-sessions
- entities: [EVChargingStation]
  attribute: transactionId
  aliases: [Charging event]
  source: en-ev-council-usage
- entities: [EVChargingStation]
  attribute: taxAmountCollected
  aliases: [VAT]
  source: en-ev-council-usage
- entities: [EVChargingStation]
  attribute: stationName
  aliases: [Site]
  source: en-ev-council-usage
- entities: [EVChargingStation]
  decoys: [Group, Model, RFID]
  source: en-ev-council-usage
- entities: [EVChargingStation]
  attribute: address
  aliases: [Street Address]
  source: en-ev-fuel-stations
- entities: [EVChargingStation]
  decoys: [BD Blends, NG PSI]
  source: en-ev-fuel-stations
- entities: [EVChargingStation]
  attribute: stationName
  aliases: [name]
  source: en-ev-national-registry
- entities: [EVChargingStation]
  decoys: [deviceManufacturer, publishStatus, moderated, parkingFeesFlag, connector1TetheredCable]
  source: en-ev-national-registry
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [deviceControllerTelephoneNo]
  source: en-ev-national-registry
- entities: [EVChargingStation]
  attribute: openingHours
  aliases: [access24Hours]
  source: en-ev-national-registry
- entities: [EVChargingStation]
  attribute: operator
  aliases: [OperatorInfo.Title]
  source: en-ev-open-map
- entities: [EVChargingStation]
  decoys: [UsageType.IsMembershipRequired, UsageCost, AddressInfo.DistanceUnit, DatePlanned, DataQualityLevel, SubmissionStatusTypeID,
    Connections.PowerKW, IsRecentlyVerified]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: name
  aliases: [AddressInfo.Title]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: address
  aliases: [AddressInfo.AddressLine1, AddressInfo.Town, AddressInfo.Postcode]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: location
  aliases: [AddressInfo.Latitude, AddressInfo.Longitude]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [AddressInfo.ContactTelephone1]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: capacity
  aliases: [NumberOfPoints]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: description
  aliases: [GeneralComments]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: status
  aliases: [StatusType.Title]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: dateModified
  aliases: [DateLastStatusUpdate]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: socketType
  aliases: [Connections.ConnectionType.Title]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: amperage
  aliases: [Connections.Amps]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: voltage
  aliases: [Connections.Voltage]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: socketNumber
  aliases: [Connections.Quantity]
  source: en-ev-open-map
- entities: [EVChargingStation]
  attribute: powerConsumption
  aliases: [Volume]
  source: en-ev-roaming-records
- entities: [EVChargingStation]
  attribute: address
  aliases: [Charge_Point_Address, Charge_Point_ZIP, Charge_Point_City]
  source: en-ev-roaming-records
- entities: [EVChargingStation]
  decoys: [Product_Type, Tariff_Type, Authentication_ID, Contract_ID, Meter_ID, OBIS_Code]
  source: en-ev-roaming-records
- entities: [EVChargingStation]
  attribute: operator
  aliases: [Infra_Provider_ID]
  source: en-ev-roaming-records
- entities: [EVChargingStation]
  attribute: amountCollected
  aliases: [Calculated_Cost]
  source: en-ev-roaming-records
- entities: [EVChargingStation]
  attribute: startDateTime
  aliases: [created]
  source: en-ev-workplace-sessions
- entities: [EVChargingStation]
  decoys: [chargeTimeHrs, distance, managerVehicle]
  source: en-ev-workplace-sessions
- entities: [WeatherForecast]
  attribute: validFrom
  aliases: [valid_date, ts]
  source: en-forecast-agri-api
- entities: [WeatherForecast]
  attribute: feelsLikeTemperature
  aliases: [app_max_temp, app_min_temp]
  source: en-forecast-agri-api
- entities: [WeatherForecast]
  decoys: [clouds, clouds_hi, clouds_low, dewpt, max_dhi, moon_phase_lunation, moonrise_ts, ozone, sunrise_ts, sunset_ts]
  source: en-forecast-agri-api
- entities: [WeatherForecast]
  attribute: windDirection
  aliases: [wind_cdir]
  source: en-forecast-agri-api
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [weather_code (wmo code)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  attribute: dayMaximum
  aliases: [apparent_temperature_max (°C)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  attribute: precipitationProbability
  aliases: [precipitation_probability_max (%)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  attribute: gustSpeed
  aliases: [wind_gusts_10m_max (km/h)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  attribute: windDirection
  aliases: [wind_direction_10m_dominant (°)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  decoys: [et0_fao_evapotranspiration (mm)]
  source: en-forecast-daily-api
- entities: [WeatherForecast]
  attribute: validFrom
  aliases: [EpochDateTime]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [WeatherIcon, IconPhrase]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  decoys: [IsDaylight, Temperature.Unit, Temperature.UnitType, WetBulbTemperature.Value, DewPoint.Value, Wind.Speed.Unit,
    IndoorRelativeHumidity, Ceiling.Value, Evapotranspiration.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: temperature
  aliases: [Temperature.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: feelsLikeTemperature
  aliases: [RealFeelTemperature.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: windSpeed
  aliases: [Wind.Speed.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: gustSpeed
  aliases: [WindGust.Speed.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: visibility
  aliases: [Visibility.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: precipitation
  aliases: [TotalLiquid.Value]
  source: en-forecast-hourly-nested
- entities: [WeatherForecast]
  attribute: dateIssued
  aliases: [runtime]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  attribute: validFrom
  aliases: [ftime]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  decoys: [dpt, t06, cig]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  attribute: windDirection
  aliases: [wdr]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  attribute: windSpeed
  aliases: [wsp]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  attribute: precipitationProbability
  aliases: [p06]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  attribute: precipitation
  aliases: [q06]
  source: en-forecast-model-guidance
- entities: [WeatherForecast]
  decoys: [number, isDaytime, temperatureTrend, icon]
  source: en-forecast-periods
- entities: [WeatherForecast]
  attribute: precipitationProbability
  aliases: [probabilityOfPrecipitation.value]
  source: en-forecast-periods
- entities: [WeatherForecast]
  attribute: description
  aliases: [detailedForecast]
  source: en-forecast-periods
- entities: [WeatherForecast]
  attribute: dateIssued
  aliases: [modelRunDate]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  decoys: [requestPointDistance, screenDewPointTemperature]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: windSpeed
  aliases: [windSpeed10m]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: windDirection
  aliases: [windDirectionFrom10m]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: gustSpeed
  aliases: [max10mWindGust]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: relativeHumidity
  aliases: [screenRelativeHumidity]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [significantWeatherCode]
  source: en-forecast-site-specific
- entities: [WeatherForecast]
  attribute: precipitation
  aliases: [totalPrecipAmount]
  source: en-forecast-site-specific
- entities: [GreenEnergyMeasurement]
  decoys: [Hour Number, Demand Forecast (MW), Demand (MW), Net Generation (MW), Total Interchange (MW), Sum(Valid
      DIBAs) (MW), Demand (MW) (Imputed), Net Generation (MW) from Coal, Net Generation (MW) from Natural Gas, Net
      Generation (MW) from Nuclear, Net Generation (MW) from All Petroleum Products, Net Generation (MW) from Other
      Fuel Sources]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: [Net Generation (MW) from Hydropower and Pumped Storage]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: [Net Generation (MW) from Solar]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: [Net Generation (MW) from Wind]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: geothermalPowerGenerated
  aliases: [Net Generation (MW) from Geothermal]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: areaServed
  aliases: [Region]
  source: en-generation-balancing-area
- entities: [GreenEnergyMeasurement]
  attribute: areaServed
  aliases: [Area]
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  decoys: [MTU, 'Fossil Gas - Actual Aggregated [MW]', 'Hydro Pumped Storage - Actual Consumption [MW]', 'Marine
      - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: biomassPowerGenerated
  aliases: ['Biomass - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: geothermalPowerGenerated
  aliases: ['Geothermal - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: ['Hydro Run-of-river and poundage - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: ['Solar - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: ['Wind Offshore - Actual Aggregated [MW]']
  source: en-generation-by-type
- entities: [GreenEnergyMeasurement]
  attribute: areaServed
  aliases: [country]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  attribute: biomassPowerGenerated
  aliases: [biofuel_electricity]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  decoys: [biofuel_share_elec, carbon_intensity_elec, coal_electricity, electricity_demand, fossil_share_energy,
    gas_production, hydro_cons_change_pct, hydro_share_elec, net_elec_imports, nuclear_electricity, renewables_electricity,
    solar_elec_per_capita, solar_share_energy, wind_cons_change_twh, wind_energy_per_capita]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: [hydro_electricity]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: [solar_electricity]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: [wind_electricity]
  source: en-generation-country-yearly
- entities: [GreenEnergyMeasurement]
  decoys: [GAS, STORAGE, GENERATION]
  source: en-generation-fuel-mix
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: [WIND_EMB]
  source: en-generation-fuel-mix
- entities: [GreenEnergyGenerator]
  attribute: id
  aliases: [Application Id]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  decoys: [Utility, Storage Capacity (kWh), Mounting Method, Tracking, Customer Sector, App Approved Date, Installer
      Name, Installer Phone, Third Party Owned, Total System Cost, NEM Tariff, Generator Quantity 1, Inverter Model
      1]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  attribute: address
  aliases: [Service City, Service Zip]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  attribute: maxSolarPowerGenerated
  aliases: [System Size DC, System Size AC]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  attribute: status
  aliases: [Application Status]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  attribute: owner
  aliases: [Third Party Name]
  source: en-generator-distributed-solar
- entities: [GreenEnergyGenerator]
  attribute: id
  aliases: [case_id]
  source: en-generator-turbine-database
- entities: [GreenEnergyGenerator]
  decoys: [faa_ors, faa_asn, t_fips, p_year, p_tnum, t_manu, t_model, t_hh, t_rd, t_rsa, t_ttlh, retrofit, t_conf_atr,
    t_conf_loc, t_img_date, t_img_srce]
  source: en-generator-turbine-database
- entities: [GreenEnergyGenerator]
  attribute: address
  aliases: [t_state, t_county]
  source: en-generator-turbine-database
- entities: [GreenEnergyGenerator]
  attribute: name
  aliases: [p_name]
  source: en-generator-turbine-database
- entities: [GreenEnergyGenerator]
  attribute: maxEolicPowerGenerated
  aliases: [p_cap]
  source: en-generator-turbine-database
- entities: [GreenEnergyGenerator]
  attribute: location
  aliases: [xlong, ylat]
  source: en-generator-turbine-database
- entities: [IndoorEnvironmentObserved]
  attribute: id
  aliases: [record_id]
  source: en-indoor-comfort-survey
- entities: [IndoorEnvironmentObserved]
  decoys: [subject_id, age, ht, tr, tg, vel, met, clo, t_out_isd]
  source: en-indoor-comfort-survey
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: [recorded]
  source: en-indoor-desk-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [device_uuid]
  source: en-indoor-desk-monitor
- entities: [IndoorEnvironmentObserved]
  decoys: [RADON_SHORT_TERM_AVG Bq/m3, VOC ppb, spl_a, SOUND_LEVEL_A dB, mold, relayDeviceType]
  source: en-indoor-desk-monitor
- entities: [IndoorEnvironmentObserved]
  decoys: ['#', 'DewPt, °F', 'UV, µW/lm', 'Batt, V', Coupler Detached, Coupler Attached, Host Connected, Stopped,
    End Of File]
  source: en-indoor-museum-loggers
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: ['Date Time, GMT-05:00']
  source: en-indoor-museum-loggers
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: ['Temp, °F (LGR S/N: 20441187)']
  source: en-indoor-museum-loggers
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: ['RH, % (LGR S/N: 20441187)']
  source: en-indoor-museum-loggers
- entities: [IndoorEnvironmentObserved]
  attribute: illuminance
  aliases: ['Intensity, lum/ft² (LGR S/N: 20441187)']
  source: en-indoor-museum-loggers
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [S2_Temp]
  source: en-indoor-occupancy-room
- entities: [IndoorEnvironmentObserved]
  decoys: [S1_Sound, S5_CO2_Slope]
  source: en-indoor-occupancy-room
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [Location ID]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: name
  aliases: [Location Name]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  decoys: [Location Group, Place Open, '# of aggregated records', PM2.5 (μg/m³) raw, PM2.5 (μg/m³) corrected, 0.3μm
      particle count, Heat Index (°C), TVOC index, NOX index, PM1 (μg/m³)]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: [UTC Date/Time]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: co2
  aliases: [CO2 (ppm) raw, CO2 (ppm) corrected]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [Temperature (°C) raw, Temperature (°C) corrected]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [Humidity (%) raw]
  source: en-indoor-open-monitor
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: [received_at]
  source: en-indoor-radio-uplinks
- entities: [IndoorEnvironmentObserved]
  decoys: [f_cnt, snr, vdd, floor]
  source: en-indoor-radio-uplinks
- entities: [IndoorEnvironmentObserved]
  attribute: illuminance
  aliases: [LIGHT lux]
  source: en-indoor-desk-monitor
- entities: [IndoorEnvironmentObserved]
  decoys: ['sound_pressure_level [dba]', 'pm2.5 [mu_g/m3]', 'ceiling_fan_energy [kWh]', 'plug_load_energy [kWh]',
    'chilled_water_energy [kWh]', 'fcu_fan_speed [Hz]', 'supply_air_pressure [Pa]', 'outdoor_co2 [ppm]']
  source: en-indoor-room-operation
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: ['indoor_relative_humidity [%]']
  source: en-indoor-room-operation
- entities: [IndoorEnvironmentObserved]
  attribute: peopleCount
  aliases: ['occupant_presence [binary]', 'occupant_count [number]']
  source: en-indoor-room-operation
- entities: [IndoorEnvironmentObserved]
  decoys: [Raw H2, Raw Ethanol, NC0.5, NC1.0, NC2.5, CNT, Fire Alarm]
  source: en-indoor-smoke-board
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: ['1:Date', '2:Time']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: ['3:Temperature_Comedor_Sensor', '4:Temperature_Habitacion_Sensor']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  decoys: ['5:Weather_Temperature', '12:Precipitacion', '13:Meteo_Exterior_Crepusculo', '14:Meteo_Exterior_Viento',
    '15:Meteo_Exterior_Sol_Oest', '18:Meteo_Exterior_Piranometro', '19:Exterior_Entalpic_1', '21:Exterior_Entalpic_turbo',
    '24:Day_Of_Week']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  attribute: co2
  aliases: ['6:CO2_Comedor_Sensor', '7:CO2_Habitacion_Sensor']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: ['8:Humedad_Comedor_Sensor', '9:Humedad_Habitacion_Sensor']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  attribute: illuminance
  aliases: ['10:Lighting_Comedor_Sensor', '11:Lighting_Habitacion_Sensor']
  source: en-indoor-solar-house
- entities: [IndoorEnvironmentObserved]
  decoys: [System Mode, Program Mode, Cool Set Temp (F), Heat Set Temp (F), Heat Stage 1 (sec), Fan (sec), DM Offset,
    Thermostat Motion]
  source: en-indoor-thermostat-report
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [Current Temp (F)]
  source: en-indoor-thermostat-report
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [Current Humidity (%RH)]
  source: en-indoor-thermostat-report
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [ZN-T]
  source: en-indoor-zone-trends
- entities: [IndoorEnvironmentObserved]
  decoys: [ZN-SP, DA-T, SA-F, DPR-O, HTG-O, EFFCLG-SP, OCC-MODE]
  source: en-indoor-zone-trends
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [ZN-H]
  source: en-indoor-zone-trends
- entities: [InverterDevice]
  attribute: modelName
  aliases: [Model Number1]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  decoys: [Hybrid Inverter, UL 1741 SA Testing, Certificate Date, Firmware Version(s) Tested]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: maxOutputPowerAC
  aliases: [Maximum Continuous Output Power at Unity Power Factor (kW)]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: nominalVoltageAC
  aliases: [Nominal Voltage (Vac)]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: self-consumption
  aliases: [Night Tare Loss (W)]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: nbMPPTrackersDC
  aliases: [No. of MPPTs]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: startingVoltageDC
  aliases: [Start-up V]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: supplyPhaseNb
  aliases: [Phases]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: dateModified
  aliases: [Last Update]
  source: en-inverter-approved-list
- entities: [InverterDevice]
  attribute: modelName
  aliases: [Name]
  source: en-inverter-parameter-library
- entities: [InverterDevice]
  decoys: [CEC_hybrid]
  source: en-inverter-parameter-library
- entities: [InverterDevice]
  decoys: [YearBeg, Currency, PSeuil, FResNorm, ModeOper, CompPMax, TPLim1, PLim1, MasterSlave]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: topology
  aliases: [Transfo]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: maxOutputPowerAC
  aliases: [PMaxOUT]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: nominalVoltageAC
  aliases: [VOutConv]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: phaseType
  aliases: [MonoTri]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: nominalPowerDC
  aliases: [PNomDC]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: operatingAmpereDC
  aliases: [IMaxDC]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: nominalAmpereAC
  aliases: [INomAC]
  source: en-inverter-simulation-file
- entities: [InverterDevice]
  attribute: nbInputParallelDC
  aliases: [NbInputs]
  source: en-inverter-simulation-file
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Unix]
  source: en-meter-appliance-house
- entities: [ACMeasurement]
  decoys: [Issues]
  source: en-meter-appliance-house
- entities: [ACMeasurement]
  decoys: [campus_id, is_holiday, is_semester, air_temperature, hdd, cdd]
  source: en-meter-campus-consumption
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [demand_kW]
  source: en-meter-campus-consumption
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [demand_kVA]
  source: en-meter-campus-consumption
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [electricity_returned_1]
  source: en-meter-consumer-port
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [electricity_delivered_2]
  source: en-meter-consumer-port
- entities: [ACMeasurement]
  attribute: activePower
  aliases: [phase_currently_delivered_l1]
  source: en-meter-consumer-port
- entities: [ACMeasurement]
  decoys: [extra_device_delivered, electricity_tariff, voltage_sag_count_l1]
  source: en-meter-consumer-port
- entities: [ACMeasurement]
  attribute: current
  aliases: [phase_power_current_l3]
  source: en-meter-consumer-port
- entities: [SmartMeteringObservation]
  attribute: name
  aliases: [Site Name]
  source: en-meter-cumulative-reads
- entities: [SmartMeteringObservation]
  attribute: meterType
  aliases: [Fuel]
  source: en-meter-cumulative-reads
- entities: [SmartMeteringObservation]
  attribute: totalConsumption
  aliases: [Total Units]
  source: en-meter-cumulative-reads
- entities: [SmartMeteringObservation]
  decoys: [CCL]
  source: en-meter-cumulative-reads
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [CUSTOMER_ID]
  source: en-meter-solar-homes
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [READING_DATETIME]
  source: en-meter-solar-homes
- entities: [ACMeasurement]
  decoys: [CALENDAR_KEY, EVENT_KEY, TRIAL_CUSTOMER_TYPE, CONTROL_GROUP_FLAG, TARIFF_PRODUCT_CD, SENSOR_TYPE_CD,
    ASSRTD_CLIMATE_ZONE_CD]
  source: en-meter-solar-homes
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [GENERAL_SUPPLY_KWH, CONTROLLED_LOAD_KWH]
  source: en-meter-solar-homes
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [GROSS_GENERATION_KWH, NET_GENERATION_KWH]
  source: en-meter-solar-homes
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Slave ID]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: current
  aliases: [Sum of line currents]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [Total system power factor]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Import Wh since last reset]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Export Wh since last reset]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Import VArh since last reset]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Export VArh since last reset]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalApparentEnergyImport
  aliases: [VAh since last reset]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  decoys: [Ah since last reset, Demand Period, Relay Pulse Width, Network Parity Stop, Network Baud Rate]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: phaseType
  aliases: [System Type]
  source: en-meter-din-rail-registers
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Leading_Current_Reactive_Power_kVarh]
  source: en-meter-factory-load
- entities: [ACMeasurement]
  decoys: [CO2(tCO2)]
  source: en-meter-factory-load
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [Lagging_Current_Power_Factor]
  source: en-meter-factory-load
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Topic]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: dateEnergyMeteringStarted
  aliases: [ENERGY.TotalStartTime]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [ENERGY.Yesterday, ENERGY.Today, ENERGY.Period]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [ENERGY.Power]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [ENERGY.ApparentPower]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [ENERGY.ReactivePower]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [ENERGY.Factor]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [ENERGY.Voltage]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: current
  aliases: [ENERGY.Current]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  decoys: [Uptime, UptimeSec, Heap, SleepMode, Sleep, LoadAvg, MqttCount, Wifi.SSId, Wifi.Channel, Wifi.RSSI, Wifi.LinkCount,
    Wifi.Downtime, ESP32.Temperature, TempUnit]
  source: en-meter-smart-plug
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [KWH/hh (per half hour)]
  source: en-meter-halfhour-trial
- entities: [ACMeasurement]
  decoys: [Acorn, Acorn_grouped]
  source: en-meter-halfhour-trial
- entities: [ACMeasurement]
  decoys: [UNITS]
  source: en-meter-interval-download
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [USAGE_DATE]
  source: en-meter-interval-portal
- entities: [ACMeasurement]
  attribute: dateModified
  aliases: [REVISION_DATE]
  source: en-meter-interval-portal
- entities: [ACMeasurement]
  attribute: dateObservedFrom
  aliases: [USAGE_START_TIME]
  source: en-meter-interval-portal
- entities: [ACMeasurement]
  attribute: dateObservedTo
  aliases: [USAGE_END_TIME]
  source: en-meter-interval-portal
- entities: [ACMeasurement]
  decoys: [ESTIMATED_ACTUAL, CONSUMPTION_SURPLUSGENERATION]
  source: en-meter-interval-portal
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [unix_ts]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [APF]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Pt]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Qt]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  attribute: totalApparentEnergyImport
  aliases: [St]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  decoys: [RecordIndicator, NMIConfiguration, RegisterID, NMISuffix, MDMDataStreamIdentifier, UOM, NextScheduledReadDate,
    QualityMethod, ReasonCode, ReasonDescription]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [IntervalDate]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [E1]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [B1]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Q1]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [K1]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: dateModified
  aliases: [UpdateDateTime]
  source: en-meter-market-interval
- entities: [ACMeasurement]
  attribute: displacementPowerFactor
  aliases: [DPF]
  source: en-meter-letter-codes
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [lastMeterConsumption, accumulatedConsumption]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [accumulatedProduction, lastMeterProduction]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  decoys: [accumulatedCost, accumulatedReward, currency, signalStrength]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [powerProduction]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [powerReactive]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [powerFactor]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [voltagePhase1, voltagePhase2, voltagePhase3]
  source: en-meter-nordic-pulse
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [PUPRN]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Read_date_effective_local, Read_date_time_local, Read_date_time_UTC, Readings_from_date_local, Readings_date_time_UTC]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  decoys: [HH, Valid_read_time, Elec_import_exists, Elec_act_imp_flag, Elec_react_imp_flag, Elec_export_exists,
    Elec_act_exp_flag, Gas_exists, Gas_hh_m3, Gas_hh_Wh, Gas_flag, Elec_import_flag, Elec_export_flag]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Elec_act_imp_hh_Wh]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Elec_react_imp_hh_varh]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Elec_act_exp_hh_Wh]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Elec_react_exp_hh_varh]
  source: en-meter-research-panel
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [time(UTC)]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  decoys: [error, lowalarm, highalarm, V unbal, Pulse Count 1]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Real Energy Delivered (kWh)]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Real Energy Received (kWh)]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalApparentEnergyImport
  aliases: [kVAh del]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [kVAR tot]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [kVA tot]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [PF sign tot]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: phaseToPhaseVoltage
  aliases: [Vll ab]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [Vln a, Vln c]
  source: en-meter-panel-datalog
- entities: [ACMeasurement]
  attribute: name
  aliases: [PDU Name]
  source: en-meter-pdu-outlets
- entities: [ACMeasurement]
  decoys: [Rack, Temp.C, Hum.%RH, Load State, Near Overload Threshold, Outlet State, Redundancy, IP Address, U Position]
  source: en-meter-pdu-outlets
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [Apparent.kVA]
  source: en-meter-pdu-outlets
- entities: [ACMeasurement]
  attribute: current
  aliases: [Ph I.A, Ph I Max.A, Bank1.A]
  source: en-meter-pdu-outlets
- entities: [ACMeasurement]
  attribute: dateObservedFrom
  aliases: [Start(Eastern Standard Time), Start(UTC)]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: dateObservedTo
  aliases: [Stop(Eastern Standard Time), Stop(UTC)]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  decoys: [Trend_Period, Pst_A, Plt_A, K-Factor_A, Crest_V_A, Unbal_neg_avg, Flagged, Vrms_NG_avg, PowerD_Total_avg,
    Unbal_V_neg, Unbal_I_zero, CrestFactor_I_A, Vh05_AN_avg, Ih03_A_avg, Dip_Count, Swell_Count, Aux1_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [Vrms_AN_avg, Vrms_BN_max]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: phaseToPhaseVoltage
  aliases: [Vrms_AB_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: current
  aliases: [Irms_A_avg, Irms_C_min]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: thdVoltage
  aliases: [Vthd_AN_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: thdCurrent
  aliases: [Ithd_B_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: frequency
  aliases: [Freq_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: activePower
  aliases: [PowerP_A_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [PowerP_Total_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: totalApparentPower
  aliases: [PowerS_Total_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: [PowerQfund_Total_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: powerFactor
  aliases: [PowerPF_B_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: displacementPowerFactor
  aliases: [PowerDPF_A_avg, DPF_A_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: totalDisplacementPowerFactor
  aliases: [PowerDPF_Total_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  decoys: [DTR_CODE, FEEDER_CODE, SUBDIVISION, MF, SANCTIONED_LOAD, TAMPER_COUNT, POWER_OFF_MINS, RELAY_STATUS,
    BALANCE_AMT, LAST_RECHARGE]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [RTC]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [BLK_KWH_IMP]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: totalApparentEnergyImport
  aliases: [BLK_KVAH_IMP]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [BLK_KWH_EXP]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: phaseType
  aliases: [METER_PHASE]
  source: en-meter-prepaid-utility
- entities: [ACMeasurement]
  attribute: reactivePower
  aliases: [PowerQfund_A_avg]
  source: en-meter-power-analyser
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [PF_Total_avg]
  source: en-meter-power-analyser
- entities: [ThreePhaseAcMeasurement]
  attribute: refDevice
  aliases: [SlaveID]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: phaseVoltage
  aliases: [Ua, Ub]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: activePower
  aliases: [Pa]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: reactivePower
  aliases: [Qb]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: apparentPower
  aliases: [Sc]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: powerFactor
  aliases: [PFa]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: totalPowerFactor
  aliases: [PFsum]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [EP_IMP]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [EP_EXP]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [EQ_IMP]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: thdVoltage
  aliases: [THD_Va]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  attribute: thdCurrent
  aliases: [THD_Ia]
  source: en-meter-register-dump
- entities: [ThreePhaseAcMeasurement]
  decoys: [CT1, PT1, DI_Status]
  source: en-meter-register-dump
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [DeviceNumber]
  source: en-meter-retailer-usage
- entities: [ACMeasurement]
  decoys: [DeviceType, RateTypeDescription]
  source: en-meter-retailer-usage
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [ProfileReadValue, RegisterReadValue]
  source: en-meter-retailer-usage
- entities: [ACMeasurement]
  attribute: refTargetDevice
  aliases: [secondary_substation_id]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [lv_feeder_id]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: location
  aliases: [substation_geo_location]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  decoys: [aggregated_device_count_active, transformer_rating_kva]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [total_consumption_active_import]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [total_consumption_reactive_import]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [data_collection_log_timestamp]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: dateCreated
  aliases: [insert_time]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: dateModified
  aliases: [last_modified_time]
  source: en-meter-substation-feeder
- entities: [ACMeasurement]
  attribute: reactiveEnergyImport
  aliases: [a_lag_react_energy]
  source: en-meter-three-channel-relay
- entities: [ACMeasurement]
  attribute: activePower
  aliases: [a_max_act_power, b_min_act_power]
  source: en-meter-three-channel-relay
- entities: [ACMeasurement]
  attribute: apparentPower
  aliases: [a_max_aprt_power]
  source: en-meter-three-channel-relay
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [a_avg_voltage, b_avg_voltage]
  source: en-meter-three-channel-relay
- entities: [ACMeasurement]
  attribute: current
  aliases: [a_avg_current, c_max_current, n_avg_current]
  source: en-meter-three-channel-relay
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [DeviceTimeStamp]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: [VL1, VL2, VL3]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: phaseToPhaseVoltage
  aliases: [VL12, VL23, VL31]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: current
  aliases: [INUT]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  decoys: [OTI, WTI, ATI, OLI, OTI_A, OTI_T, MOG_A]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: activePower
  aliases: [WL1]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: apparentPower
  aliases: [VAL1]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: reactivePower
  aliases: [RVAL1]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [Avg_PF]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: frequency
  aliases: [FRQ]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: thdVoltage
  aliases: [THDVL1]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: thdCurrent
  aliases: [THDIL1]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [KWH]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [KVARH]
  source: en-meter-transformer-india
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [KW]
  source: en-meter-transformer-india
- entities: [PhotovoltaicDevice]
  attribute: modelName
  aliases: [Name]
  source: en-module-array-coefficients
- entities: [PhotovoltaicDevice]
  decoys: [Vintage, C0, C1, Mbvmp, N, C2, C3, A1, A2, B0, B2, A, B, IXXO]
  source: en-module-array-coefficients
- entities: [PhotovoltaicDevice]
  attribute: temperatureCoefficient
  aliases: [Aimp, Bvmpo]
  source: en-module-array-coefficients
- entities: [PhotovoltaicDevice]
  attribute: id
  aliases: [SKU]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: modelName
  aliases: [Part No]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: moduleNOCT
  aliases: [Pmax NMOT]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: MaximumSystemVoltage
  aliases: [Max Sys V]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  decoys: [Series Fuse, Frame, Pallet Qty, Trade Price]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: panelWeight
  aliases: [Kg]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: protectionIP
  aliases: [J-Box]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: MaxPressureLoad
  aliases: [Snow Load Pa]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: documentation
  aliases: [Datasheet]
  source: en-module-distributor-sheet
- entities: [PhotovoltaicDevice]
  attribute: NominalPower
  aliases: [STC]
  source: en-module-parameter-library
- entities: [PhotovoltaicDevice]
  attribute: moduleNOCT
  aliases: [T_NOCT]
  source: en-module-parameter-library
- entities: [PhotovoltaicDevice]
  decoys: [Version]
  source: en-module-parameter-library
- entities: [PhotovoltaicDevice]
  decoys: [YearBeg, NPieces, PriceDate, NDiode, GRef, TRef, PNomTolLow, BifacialityFactor, RShunt, Rp_0, RSerie,
    Gamma, Absorb, ARev]
  source: en-module-simulation-file
- entities: [PhotovoltaicDevice]
  attribute: moduleDimension
  aliases: [Depth]
  source: en-module-simulation-file
- entities: [PhotovoltaicDevice]
  attribute: NominalPower
  aliases: [PNom]
  source: en-module-simulation-file
- entities: [PhotovoltaicDevice]
  attribute: temperatureCoefficient
  aliases: [muVocSpec, muPmpReq]
  source: en-module-simulation-file
- entities: [PhotovoltaicDevice]
  attribute: MaximumSystemVoltage
  aliases: [VMaxUL]
  source: en-module-simulation-file
- entities: [PhotovoltaicDevice]
  attribute: performanceLowIrradiance
  aliases: [RelEffic200]
  source: en-module-simulation-file
- entities: [Pump]
  attribute: isSubSystemOf
  aliases: [Service]
  source: en-pump-schedule
- entities: [Pump]
  attribute: hasModel
  aliases: [Series]
  source: en-pump-schedule
- entities: [Pump]
  attribute: pumpFlowRateMax
  aliases: [Design GPM]
  source: en-pump-schedule
- entities: [Pump]
  attribute: pumpFlowRateMin
  aliases: [Min GPM]
  source: en-pump-schedule
- entities: [Pump]
  attribute: connectionSize
  aliases: [Disch. Size]
  source: en-pump-schedule
- entities: [Pump]
  decoys: [Motor HP, VFD]
  source: en-pump-schedule
- entities: [SolarEnergy]
  attribute: id
  aliases: [SN]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  decoys: [ID, L, A_SF, V_SF, W_SF, Hz_SF, VA, WH_SF, TmpCab, TmpSnk, TmpTrns, St, StVnd, Evt1, EvtVnd1]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: current
  aliases: [A]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: phaseCurrent
  aliases: [AphA, AphB]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: voltage
  aliases: [PPVphAB]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: totalReactivePower
  aliases: [VAr]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [WH]
  source: en-pv-alliance-model
- entities: [SolarEnergy]
  attribute: observationDateTime
  aliases: ['dd/MM/yyyy HH:mm:ss']
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  attribute: name
  aliases: [DeviceName]
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  decoys: [DeviceType, OperatingTime, BT_Signal, Condition, GridRelay]
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  attribute: id
  aliases: [Serial]
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  attribute: phaseVoltage
  aliases: [Uac1, Uac2]
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  attribute: totalActivePower
  aliases: [PacTot]
  source: en-pv-bluetooth-spot
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [Generated]
  source: en-pv-daily-outputs
- entities: [SolarEnergy]
  decoys: [Conditions, Peak Import, Consumed]
  source: en-pv-daily-outputs
- entities: [PhotovoltaicMeasurement]
  decoys: [Active_Energy_Delivered_Received, Weather_Relative_Humidity, Global_Horizontal_Radiation, Radiation_Global_Tilted,
    Weather_Daily_Rainfall]
  source: en-pv-desert-test-site
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [Current_Phase_Average]
  source: en-pv-desert-test-site
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [Weather_Temperature_Celsius]
  source: en-pv-desert-test-site
- entities: [PhotovoltaicMeasurement]
  attribute: refPhotovoltaicDevice
  aliases: [SerialNo]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  decoys: [Substation, d_w, VA_Rise_MAX, V_MAX_Filtered, S_GEN_MAX, thdI_GEN_MAX, f_MIN]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  attribute: dateObserved
  aliases: [t_date]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [I_GEN_MAX_Filtered]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [P_GEN_MIN, P_GEN_MAX]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  attribute: reactivePower
  aliases: [Q_GEN_MAX]
  source: en-pv-domestic-trial
- entities: [PhotovoltaicMeasurement]
  decoys: [Pyra1_Wm2_Avg, RefCell1_Wm2_Avg, CR1000Temp_C_Avg, DoorOpen, Battery_V_Min, Battery_A_Avg, ChgState_Min,
    WindSpeedAve_ms, InvVDVoltage_V_Avg, InvVa_Avg, InvFreq_Avg, PwrMtrErec_kWh_Max, PwrMtrPF_Avg]
  source: en-pv-ground-array-campus
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [RTD_C_Avg_1, SEWSModuleTemp_C_Avg, InvTempHeatsink_C_Avg]
  source: en-pv-ground-array-campus
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [InvIa_Avg]
  source: en-pv-ground-array-campus
- entities: [PhotovoltaicMeasurement]
  attribute: inverterStatus
  aliases: [InvOpState]
  source: en-pv-ground-array-campus
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [PwrMtrP_kW_Avg]
  source: en-pv-ground-array-campus
- entities: [PhotovoltaicMeasurement]
  attribute: reactivePower
  aliases: [PwrMtrQ_kVAR_Avg]
  source: en-pv-ground-array-campus
- entities: [SolarEnergy]
  attribute: observationDateTime
  aliases: [Updated Time]
  source: en-pv-hybrid-cloud-export
- entities: [SolarEnergy]
  attribute: totalActivePower
  aliases: [Production Power(W)]
  source: en-pv-hybrid-cloud-export
- entities: [SolarEnergy]
  decoys: [Consumption Power(W), Purchasing Power(W), Charging Power(W), SoC(%), Self-used Ratio(%), Anticipated
      Yield, CO2 Reduction(t), Weather]
  source: en-pv-hybrid-cloud-export
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [Daily Production(kWh)]
  source: en-pv-hybrid-cloud-export
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [Cumulative Production(kWh)]
  source: en-pv-hybrid-cloud-export
- entities: [PhotovoltaicMeasurement]
  attribute: refPhotovoltaicDevice
  aliases: [Serial number]
  source: en-pv-string-inverter-history
- entities: [PhotovoltaicMeasurement]
  decoys: [EacToday(kWh), EacTotal(kWh), Vpv1(V), Vpv2(V), VacR(V), VacS(V), Fac(Hz), PF, P BUS Voltage(V), N BUS
      Voltage(V), T_Total(H), RealOPPercent, ISO(kΩ), GFCI(mA), DCI_R(mA), isAgain]
  source: en-pv-string-inverter-history
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [Ppv(W), PacR(W), Pac(W)]
  source: en-pv-string-inverter-history
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [IacR(A), IacS(A)]
  source: en-pv-string-inverter-history
- entities: [PhotovoltaicMeasurement]
  attribute: reactivePower
  aliases: [Rac(Var)]
  source: en-pv-string-inverter-history
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [IPM Temperature(℃)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: activePower
  aliases: [AC_POWER]
  source: en-pv-inverter-generation
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [Metering.TotWhOut]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [Metering.DyWhOut]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  attribute: totalReactivePower
  aliases: [GridMs.TotVAr]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  decoys: [GridMs.TotVA, Isolation.LeakRis, Metering.TotOpTms, Operation.Health, Operation.GriSwCnt]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  attribute: phaseVoltage
  aliases: [GridMs.PhV.phsA]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  attribute: phaseCurrent
  aliases: [GridMs.A.phsA]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  attribute: activePower
  aliases: [GridMs.W.phsB]
  source: en-pv-logger-tags
- entities: [SolarEnergy]
  decoys: [Energy Consumed (Wh), Imported from Grid (Wh), Stored in batteries (Wh), Discharged from batteries (Wh),
    Devices Reporting, Estimated (Wh)]
  source: en-pv-microinverter-report
- entities: [PhotovoltaicMeasurement]
  attribute: dateObserved
  aliases: ['Time Stamp (local standard time) yyyy-mm-ddThh:mm:ss']
  source: en-pv-outdoor-module-curves
- entities: [PhotovoltaicMeasurement]
  decoys: [POA irradiance CMP22 pyranometer (W/m2), POA irradiance uncertainty (%), PV module back surface temperature
      uncertainty (degC), Isc uncertainty (%), Pmp uncertainty (%), Vmp (V), Voc (V), FF (%FF), Change in POA during
      I-V curve measurement (W/m2), MT5 cabinet temperature (degC), Relative humidity (%RH), Solar QA residual (W/m2),
    PV module soiling derate, Daily maintenance start time, Number of I-V curve data pairs]
  source: en-pv-outdoor-module-curves
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [PV module back surface temperature (degC)]
  source: en-pv-outdoor-module-curves
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [Pmp (W)]
  source: en-pv-outdoor-module-curves
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [Imp (A)]
  source: en-pv-outdoor-module-curves
- entities: [PhotovoltaicMeasurement]
  attribute: dateObserved
  aliases: [datetime_gmt]
  source: en-pv-regional-outturn
- entities: [PhotovoltaicMeasurement]
  decoys: [bias_error, site_count]
  source: en-pv-regional-outturn
- entities: [PhotovoltaicMeasurement]
  attribute: nominalPeakPowerGeneration
  aliases: [installedcapacity_mwp]
  source: en-pv-regional-outturn
- entities: [PhotovoltaicMeasurement]
  attribute: dateModified
  aliases: [updated_gmt]
  source: en-pv-regional-outturn
- entities: [PhotovoltaicMeasurement]
  decoys: [dc_pos_voltage__2711, das_battery_voltage]
  source: en-pv-research-array
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [ambient_temp__2719]
  source: en-pv-research-array
- entities: [PhotovoltaicMeasurement]
  attribute: inverterStatus
  aliases: [inverter_error_code]
  source: en-pv-research-array
- entities: [SolarEnergy]
  attribute: id
  aliases: [Serial number]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [EacToday(kWh)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [EacTotal(kWh)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: phaseVoltage
  aliases: [VacR(V), VacS(V)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: phaseCurrent
  aliases: [IacR(A)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: totalActivePower
  aliases: [Pac(W)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: frequency
  aliases: [Fac(Hz)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  attribute: totalReactivePower
  aliases: [Qac(Var)]
  source: en-pv-string-inverter-history
- entities: [SolarEnergy]
  decoys: [TimeTotal(h), INVTemp(℃), PBusVolt(V), FaultCode, ISO(kΩ)]
  source: en-pv-string-inverter-history
- entities: [GreenEnergyGenerator]
  attribute: dateModified
  aliases: [Record Last Updated]
  source: en-renewable-plant-register
- entities: [GreenEnergyGenerator]
  attribute: owner
  aliases: [Operator (or Applicant)]
  source: en-renewable-plant-register
- entities: [GreenEnergyGenerator]
  attribute: maxEolicPowerGenerated
  aliases: [Wind Capacity (MW)]
  source: en-renewable-plant-register
- entities: [GreenEnergyGenerator]
  attribute: maxSolarPowerGenerated
  aliases: [PV Capacity (MWp)]
  source: en-renewable-plant-register
- entities: [GreenEnergyGenerator]
  decoys: [CHP Enabled, Height of Turbines (m), Planning Application Reference]
  source: en-renewable-plant-register
- entities: [BuildingSpace]
  attribute: buildingSpaceKind
  aliases: [Category]
  source: en-room-handover-spaces
- entities: [BuildingSpace]
  decoys: [ExtSystem, ExtObject, UsableHeight, GrossArea, NetArea, FloorCovering]
  source: en-room-handover-spaces
- entities: [BuildingSpace]
  attribute: id
  aliases: [ExtIdentifier]
  source: en-room-handover-spaces
- entities: [BuildingSpace]
  attribute: alternateName
  aliases: [RoomTag]
  source: en-room-handover-spaces
- entities: [BuildingSpace]
  attribute: isSpaceOfBuilding
  aliases: [Facility]
  source: en-room-handover-spaces
- entities: [BuildingSpace]
  attribute: isSpaceOfBuilding
  aliases: [bl_id]
  source: en-room-inventory
- entities: [BuildingSpace]
  attribute: isSpaceOfBuildingSpace
  aliases: [fl_id]
  source: en-room-inventory
- entities: [BuildingSpace]
  attribute: id
  aliases: [rm_id]
  source: en-room-inventory
- entities: [BuildingSpace]
  attribute: name
  aliases: [rm_name]
  source: en-room-inventory
- entities: [BuildingSpace]
  attribute: buildingSpaceKind
  aliases: [rm_type]
  source: en-room-inventory
- entities: [BuildingSpace]
  decoys: [area, dp_id, cap_em, date_last_surveyed]
  source: en-room-inventory
- entities: [DeviceMeasurement]
  attribute: id
  aliases: [row_id]
  source: en-sensor-long-readings
- entities: [DeviceMeasurement]
  attribute: refDevice
  aliases: [sensor_ref]
  source: en-sensor-long-readings
- entities: [DeviceMeasurement]
  attribute: outlier
  aliases: [suspect]
  source: en-sensor-long-readings
- entities: [DeviceMeasurement]
  decoys: [gateway_hub, batch_no]
  source: en-sensor-long-readings
- entities: [DeviceMeasurement]
  attribute: deviceType
  aliases: [sensor_model]
  source: en-sensor-long-readings
- entities: [ConsumptionPoint]
  attribute: code
  aliases: [Supply Ref]
  source: en-supply-point-register
- entities: [ConsumptionPoint]
  attribute: name
  aliases: [Site]
  source: en-supply-point-register
- entities: [ConsumptionPoint]
  attribute: consumptionPointCategory
  aliases: [Site Type]
  source: en-supply-point-register
- entities: [ConsumptionPoint]
  decoys: [Profile Class, Contract End, Cost Centre, EAC]
  source: en-supply-point-register
- entities: [WaterConsumptionObserved]
  decoys: [Account_ID, Endpoint_Type, Flow_Time, Flow_Unit, Read_Method, Current_Leak_Start_Date, Backflow_Gallons,
    Battery_Level, Service_Point_Route]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: address
  aliases: [Location_Address_Line1, Location_City]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: id
  aliases: [Meter_ID, Meter_SN]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: waterConsumption
  aliases: [Flow, Read]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: alarmTamper
  aliases: [Magnetic_Tamper]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: location
  aliases: [Service_Point_Latitude]
  source: en-water-endpoint-export
- entities: [WaterConsumptionObserved]
  attribute: name
  aliases: [Development Name]
  source: en-water-housing-bills
- entities: [WaterConsumptionObserved]
  decoys: [Meter AMR, 'TDS #', Revenue Month, '# days', Estimated, Current Charges]
  source: en-water-housing-bills
- entities: [WaterConsumptionObserved]
  attribute: id
  aliases: [Meter Number]
  source: en-water-housing-bills
- entities: [WaterConsumptionObserved]
  attribute: waterConsumption
  aliases: [Consumption (HCF)]
  source: en-water-housing-bills
- entities: [WaterConsumptionObserved]
  attribute: id
  aliases: [Endpoint_SN]
  source: en-water-meter-alarms
- entities: [WaterConsumptionObserved]
  decoys: [Read_Time, Read_Unit]
  source: en-water-meter-alarms
- entities: [WaterConsumptionObserved]
  attribute: maxFlow
  aliases: [Peak_Flow_Rate]
  source: en-water-meter-alarms
- entities: [WaterConsumptionObserved]
  attribute: minFlow
  aliases: [Min_Night_Flow]
  source: en-water-meter-alarms
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [alti]
  source: en-weather-airport-reports
- entities: [WeatherObserved]
  decoys: [ice_accretion_1hr, peak_wind_time, metar]
  source: en-weather-airport-reports
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Measurement Timestamp, Measurement Timestamp Label]
  source: en-weather-beach-stations
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [Rain Intensity, Interval Rain, Total Rain]
  source: en-weather-beach-stations
- entities: [WeatherObserved]
  decoys: [Heading, Battery Life]
  source: en-weather-beach-stations
- entities: [WeatherObserved]
  attribute: id
  aliases: [Measurement ID]
  source: en-weather-beach-stations
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [Hi Temp, Low Temp]
  source: en-weather-console-download
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Bar]
  source: en-weather-console-download
- entities: [WeatherObserved]
  decoys: [UV Dose, Heat D-D, Cool D-D, ET, Wind Samp, ISS Recept, Arc. Int.]
  source: en-weather-console-download
- entities: [WeatherObserved]
  decoys: [AWND_ATTRIBUTES, PGTM, TMAX_ATTRIBUTES]
  source: en-weather-daily-codes
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [TMAX, TMIN]
  source: en-weather-daily-codes
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [WDF2]
  source: en-weather-daily-codes
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [WSF2]
  source: en-weather-daily-codes
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [Minimum temperature (°C), Maximum temperature (°C), 9am Temperature (°C)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  decoys: [Sunshine (hours), Time of maximum wind gust, 9am cloud amount (oktas)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [Direction of maximum wind gust, 3pm wind direction]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [Speed of maximum wind gust (km/h)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [9am relative humidity (%)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [9am MSL pressure (hPa)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [3pm wind speed (km/h)]
  source: en-weather-daily-two-readings
- entities: [WeatherObserved]
  decoys: [Q_TG, Q_PP, Q_HU, Q_FG, CC, Q_CC, SS, Q_SS]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [TN, TX]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [PP]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [HU]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [QQ]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [SD]
  source: en-weather-european-daily
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Hour (PST)]
  source: en-weather-farm-network
- entities: [WeatherObserved]
  decoys: [Jul, ETo (in), qc, Vap Pres (mBars), qc.1, qc.2, Avg Vap Pres (mBars), qc.3, Avg Soil Temp (F)]
  source: en-weather-farm-network
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [Sol Rad (Ly/day)]
  source: en-weather-farm-network
- entities: [WeatherObserved]
  decoys: [TA_F_QC, SW_IN_POT, LW_IN_F, VPD_F, USTAR, NETRAD, PPFD_IN, TS_F_MDS_1, SWC_F_MDS_1, LE_F_MDS]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [SW_IN_F]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [PA_F]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [P_F]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [WS_F]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [D_SNOW]
  source: en-weather-flux-tower
- entities: [WeatherObserved]
  decoys: [number, expver, tisr, slhf, sshf, lcc, cbh, e, ro, swvl1, blh, tcwv, lsm, z]
  source: en-weather-gridded-single-levels
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [u10, v10]
  source: en-weather-gridded-single-levels
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [temp_min]
  source: en-weather-history-api
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [wind_deg]
  source: en-weather-history-api
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [weather_id]
  source: en-weather-history-api
- entities: [WeatherObserved]
  decoys: [usUnits, interval, cloudbase, consBatteryVoltage, heatingTemp, heatingVoltage, inDewpoint, inHumidity,
    leafTemp1, leafWet1, outTempBatteryStatus, rainBatteryStatus, referenceVoltage, rxCheckPercent, soilMoist1,
    soilTemp1, txBatteryStatus, windBatteryStatus]
  source: en-weather-hobby-archive
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [altimeter]
  source: en-weather-hobby-archive
- entities: [WeatherObserved]
  attribute: location
  aliases: [Longitude (x), Latitude (y)]
  source: en-weather-hourly-flagged
- entities: [WeatherObserved]
  decoys: [Day, Dew Point Temp Flag, Wind Spd Flag]
  source: en-weather-hourly-flagged
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Time (LST)]
  source: en-weather-hourly-flagged
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [Wind Dir (10s deg)]
  source: en-weather-hourly-flagged
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Stn Press (kPa)]
  source: en-weather-hourly-flagged
- entities: [WeatherObserved]
  decoys: [ind, ind.1, ind.2, wetb, vappr, ind.3, ind.4, sun, clht, clamt]
  source: en-weather-short-codes
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [wddir]
  source: en-weather-short-codes
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [Max Air Temp (F), Min Air Temp (F)]
  source: en-weather-farm-network
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [Avg Rel Hum (%)]
  source: en-weather-farm-network
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [ob_time]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  decoys: [id_type, met_domain_name, version_num, rec_st_ind, wind_speed_unit_id, cld_ttl_amt_id, cld_base_ht, wetb_temp,
    air_temperature_q, msl_pressure_q, wmo_hr_sun_dur]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [prst_wx_id]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [msl_pressure, stn_pres]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  attribute: pressureTendency
  aliases: [pres_tdcy_id]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [q10mnt_mxgst_spd]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [rltv_hum]
  source: en-weather-land-surface-hourly
- entities: [WeatherObserved]
  decoys: [BackupDirection, BackupDistance, BackupElevation, BackupName, CDSD, CLDD, DSNW, DailyCoolingDegreeDays,
    DailyDepartureFromNormalAverageTemperature, DailyHeatingDegreeDays, HDSD, HTDD, MonthlyDaysWithGT001Precip,
    MonthlyDaysWithLT32Temp, MonthlyGreatestPrecipDate, NormalsHeatingDegreeDay, REM, ShortDurationEndDate005, TStorms,
    WindEquipmentChangeDate]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [DailyAverageDryBulbTemperature]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [DailyPeakWindSpeed]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [DailySnowDepth]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [HourlyAltimeterSetting, HourlySeaLevelPressure]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  attribute: pressureTendency
  aliases: [HourlyPressureChange]
  source: en-weather-local-climatological
- entities: [WeatherObserved]
  decoys: [BattV_Min, PTemp_C_Avg, WindDir_SD1_WVT, VWC_Avg, T107_10cm_Avg, LWmV_Avg]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [SlrMJ_Tot]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [WS_ms_S_WVT]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [WindDir_D1_WVT]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [WS_ms_Max]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [BP_mbar_Avg]
  source: en-weather-logger-table
- entities: [WeatherObserved]
  decoys: ['#YY', MM, DD, DPD, APD, MWD]
  source: en-weather-marine-buoy
- entities: [WeatherObserved]
  decoys: [zen, dw_solar_flag, uw_solar, uw_solar_flag, direct_n_flag, diffuse_flag, dw_ir, dw_casetemp, dw_dometemp,
    uw_ir, uw_casetemp, uw_dometemp, netsolar, netir, totalnet, rh_flag]
  source: en-weather-radiation-network
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Observation period]
  source: en-weather-radiation-service
- entities: [WeatherObserved]
  decoys: [TOA, Reliability, sza, summer/winter split, tco3, AOD BC, AOD DU, AOD SS, fiso, fvol, fgeo, Cloud optical
      depth, Cloud coverage, Snow probability]
  source: en-weather-radiation-service
- entities: [WeatherObserved]
  decoys: [ALLSKY_KT, GWETROOT]
  source: en-weather-reanalysis-point
- entities: [WeatherObserved]
  attribute: refDevice
  aliases: [WBANNO]
  source: en-weather-reference-network
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [UTC_DATE, LST_DATE, LST_TIME]
  source: en-weather-reference-network
- entities: [WeatherObserved]
  decoys: [CRX_VN, SOLARAD_FLAG, SOLARAD_MAX_FLAG, SUR_TEMP_TYPE, SUR_TEMP, SUR_TEMP_FLAG, SUR_TEMP_MAX, RH_HR_AVG_FLAG,
    SOIL_MOISTURE_5, SOIL_MOISTURE_10, SOIL_MOISTURE_50, SOIL_TEMP_10, SOIL_TEMP_100]
  source: en-weather-reference-network
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [T_CALC]
  source: en-weather-reference-network
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [SOLARAD_MAX]
  source: en-weather-reference-network
- entities: [WeatherObserved]
  decoys: [tfs0, tfs0_text, tfs1, tfs1_text, subf, ChemicalFactor, FreezePoint, WaterFilm_mm, Grip, IcePct, avg_speed,
    normal_vol, occupancy]
  source: en-weather-road-stations
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [pcpn]
  source: en-weather-road-stations
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [p (mbar)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [T (degC)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  decoys: [Tpot (K), VPmax (mbar), VPdef (mbar), sh (g/kg), rho (g/m**3), raining (s), PAR (µmol/m²/s), Tlog (degC)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [Tdew (degC)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [wv (m/s)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [max. wv (m/s)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [SWDR (W/m²)]
  source: en-weather-roof-mast
- entities: [WeatherObserved]
  decoys: [Surface Albedo, Alpha, Asymmetry, SSA, Global Horizontal UV Irradiance (280-400nm)]
  source: en-weather-satellite-irradiance
- entities: [WeatherObserved]
  decoys: [data_source_unct, ghi_infrared, total_sky_cover]
  source: en-weather-simulation-file
- entities: [WeatherObserved]
  attribute: illuminance
  aliases: [global_hor_illum, direct_normal_illum, diffuse_horizontal_illum]
  source: en-weather-simulation-file
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [present_weather_codes]
  source: en-weather-simulation-file
- entities: [WeatherObserved]
  attribute: refDevice
  aliases: [STNM]
  source: en-weather-state-mesonet
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [WVEC]
  source: en-weather-state-mesonet
- entities: [WeatherObserved]
  decoys: [WDSD, WSSD, TS10, TS05, TS25, TS60, TR05, TR25, TR60]
  source: en-weather-state-mesonet
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [WMAX]
  source: en-weather-state-mesonet
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [TA9M]
  source: en-weather-state-mesonet
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [YEARMODA]
  source: en-weather-summary-of-day
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [MXSPD]
  source: en-weather-summary-of-day
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [MAX, MIN]
  source: en-weather-summary-of-day
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [FRSHTT]
  source: en-weather-summary-of-day
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [tempmax]
  source: en-weather-timeline-api
- entities: [WeatherObserved]
  attribute: feelsLikeTemperature
  aliases: [feelslikemax, feelslikemin]
  source: en-weather-timeline-api
- entities: [WeatherObserved]
  decoys: [precipcover]
  source: en-weather-timeline-api
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [solarenergy]
  source: en-weather-timeline-api
- entities: [WeatherObserved]
  attribute: refDevice
  aliases: [stations]
  source: en-weather-timeline-api
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [last_updated_epoch, last_updated]
  source: en-weather-world-capitals
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [pressure_in]
  source: en-weather-world-capitals
- entities: [WeatherObserved]
  decoys: [cloud, air_quality_Carbon_Monoxide, air_quality_Ozone, air_quality_PM2.5, moonset]
  source: en-weather-world-capitals
- entities: [WeatherObserved]
  attribute: airQualityIndex
  aliases: [air_quality_us-epa-index, air_quality_gb-defra-index]
  source: en-weather-world-capitals
- entities: [BuildingOperation]
  decoys: [WOPRIORITY, ACTLABCOST, GLACCOUNT]
  source: en-work-orders
- entities: [BuildingOperation]
  attribute: startDate
  aliases: [SCHEDSTART]
  source: en-work-orders
- entities: [BuildingOperation]
  attribute: endDate
  aliases: [SCHEDFINISH]
  source: en-work-orders
- entities: [BuildingOperation]
  attribute: dateStarted
  aliases: [ACTSTART]
  source: en-work-orders
- entities: [BuildingOperation]
  attribute: dateFinished
  aliases: [ACTFINISH]
  source: en-work-orders
- entities: [BuildingOperation]
  attribute: refOperator
  aliases: [LEAD]
  source: en-work-orders
- entities: [AirQualityObserved]
  decoys: [Dia de la semana, C7H8, Ruido, Radiacion solar, B(a)p (ng/m³), Fecha baja]
  source: es-air-automatic-network
- entities: [AirQualityObserved]
  attribute: name
  aliases: [Estacion]
  source: es-air-automatic-network
- entities: [AirQualityObserved]
  attribute: as
  aliases: [As (ng/m³)]
  source: es-air-automatic-network
- entities: [AirQualityObserved]
  attribute: ni
  aliases: [Ni (ng/m³)]
  source: es-air-automatic-network
- entities: [AirQualityObserved]
  attribute: dateCreated
  aliases: [Fecha creacion]
  source: es-air-automatic-network
- entities: [Building]
  attribute: address
  aliases: [NUMERO, ESCALERA, POBLACION]
  source: es-building-certificates
- entities: [Building]
  decoys: [METROS_CATASTRO, AÑO_CONSTRUCCION, Calificación de consumo, Energía primaria no renovable, Coste anual
      aproximado, VEHICULO ELECTRICO, SOLAR TERMICA, NORMATIVA, HERRAMIENTA, MOTIVO]
  source: es-building-certificates
- entities: [Building]
  attribute: category
  aliases: [USO_EDIFICIO]
  source: es-building-certificates
- entities: [Building]
  attribute: id
  aliases: [REFERENCIA CATASTRAL]
  source: es-building-certificates
- entities: [EVChargingStation]
  attribute: id
  aliases: [COD_PUNTO]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  attribute: name
  aliases: [EMPLAZAMIENTO]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  decoys: [GESTION, POTENCIA_KW, PRECIO_KWH, EXPEDIENTE, PLAN_AYUDAS]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  attribute: capacity
  aliases: [N_EQUIPOS]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  attribute: socketType
  aliases: [CONECTORES]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  attribute: amperage
  aliases: [INTENSIDAD]
  source: es-ev-recharge-points
- entities: [EVChargingStation]
  attribute: acceptedPaymentMethod
  aliases: [FORMA_PAGO]
  source: es-ev-recharge-points
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [R1_kVArh]
  source: es-meter-hourly-curve
- entities: [ACMeasurement]
  decoys: [REAL/ESTIMADO, Potencia contratada P1]
  source: es-meter-hourly-curve
- entities: [PhotovoltaicMeasurement]
  attribute: refPhotovoltaicDevice
  aliases: [Inversor]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: inverterStatus
  aliases: [Estado inversor]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [Pot. activa (kW)]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: reactivePower
  aliases: [Pot. reactiva (kVAr)]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  decoys: [Consigna P (%), Tensión CC (V), Energía diaria (kWh), Irradiancia plano (W/m2), Ángulo seguidor, PR (%),
    Disponibilidad, Aislamiento (kOhm), Pérdidas por suciedad]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [Intensidad CA (A)]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [Tª módulo]
  source: es-pv-plant-scada
- entities: [PhotovoltaicMeasurement]
  attribute: nominalPeakPowerGeneration
  aliases: [Potencia pico (kWp)]
  source: es-pv-plant-scada
- entities: [WaterConsumptionObserved]
  attribute: id
  aliases: [Contador]
  source: es-water-remote-reading
- entities: [WaterConsumptionObserved]
  decoys: [Póliza, Calibre, Tarifa]
  source: es-water-remote-reading
- entities: [WaterConsumptionObserved]
  attribute: waterConsumption
  aliases: [Consumo (l)]
  source: es-water-remote-reading
- entities: [WaterConsumptionObserved]
  attribute: alarmStopsLeaks
  aliases: [Alarma fuga]
  source: es-water-remote-reading
- entities: [WaterConsumptionObserved]
  attribute: alarmTamper
  aliases: [Fraude]
  source: es-water-remote-reading
- entities: [WeatherObserved]
  attribute: name
  aliases: [nombre]
  source: es-weather-daily-values
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [dir]
  source: es-weather-daily-values
- entities: [WeatherObserved]
  decoys: [sol]
  source: es-weather-daily-values
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [presMax]
  source: es-weather-daily-values
- entities: [Building]
  attribute: id
  aliases: [vtj_prt, ratu]
  source: fi-building-city-register
- entities: [Building]
  decoys: [c_kiinteistotunnus, c_tila, c_valmpvm, i_kerrosala, i_kokala, i_kellarala, i_raktilav, i_huoneistojen_lkm,
    c_rakeaine, c_julkisivu, c_lammtapa, c_poltaine, c_hissi]
  source: fi-building-city-register
- entities: [Building]
  attribute: category
  aliases: [c_kayttark]
  source: fi-building-city-register
- entities: [Building]
  attribute: floorsAboveGround
  aliases: [i_kerrlkm]
  source: fi-building-city-register
- entities: [Building]
  attribute: address
  aliases: [katunimi_suomi, osoitenumero, postinumero]
  source: fi-building-city-register
- entities: [Building]
  attribute: dateModified
  aliases: [paivitetty_tietopalveluun]
  source: fi-building-city-register
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Mittauspisteen tunnus]
  source: fi-meter-consumption-report
- entities: [ACMeasurement]
  decoys: [Tuotteen tyyppi, Resoluutio, Yksikkötyyppi, Lukeman tyyppi, Laatu, Ulkolämpötila, Spot-hinta (c/kWh)]
  source: fi-meter-consumption-report
- entities: [ACMeasurement]
  attribute: dateObservedFrom
  aliases: [Alkuaika]
  source: fi-meter-consumption-report
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Määrä]
  source: fi-meter-consumption-report
- entities: [WeatherObserved]
  attribute: name
  aliases: [Havaintoasema]
  source: fi-weather-observations
- entities: [WeatherObserved]
  decoys: [Vuosi, Kuukausi, Pilvien määrä (1/8)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: ['Aika [UTC]']
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Ilmanpaine (msl) (hPa)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [Suhteellinen kosteus (%)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [Lumensyvyys (cm)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [Ilman lämpötila (degC)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [Kastepistelämpötila (degC)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: visibility
  aliases: [Näkyvyys (m)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [Tuulen suunta (deg)]
  source: fi-weather-observations
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [Puuskanopeus (m/s)]
  source: fi-weather-observations
- entities: [ConsumptionCost]
  attribute: consumptionPoint
  aliases: [PDL / PCE]
  source: fr-bills-municipal
- entities: [ConsumptionCost]
  attribute: energyConsumedAndCost
  aliases: [Consommation kWh]
  source: fr-bills-municipal
- entities: [ConsumptionCost]
  decoys: [DJU, Surface chauffée, Emissions GES, N° marché]
  source: fr-bills-municipal
- entities: [Building]
  decoys: [Date_visite_diagnostiqueur, Date_fin_validité_DPE, Modèle_DPE, Version_DPE, Méthode_du_DPE, Etiquette_DPE,
    Conso_kWhep/m²/an, Année_construction, Surface_(SHON), Surface_utile, Score_BAN, Statut_géocodage, Type_énergie_n°1,
    Frais_annuel_énergie_n°1]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: category
  aliases: [Secteur_activité]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: peopleOccupancy
  aliases: [Nombre_occupant]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: floorsAboveGround
  aliases: [Nombre_niveau_immeuble]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: address
  aliases: [Adresse_brute, Nom__commune_(BAN), Code_postal_(BAN)]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: location
  aliases: [Coordonnée_cartographique_X_(BAN), Coordonnée_cartographique_Y_(BAN)]
  source: fr-building-diagnostics
- entities: [Building]
  attribute: id
  aliases: [ID_RNB]
  source: fr-building-diagnostics
- entities: [EVChargingStation]
  decoys: [siren_amenageur, implantation_station, num_pdl]
  source: fr-ev-charging-points
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [telephone_operateur]
  source: fr-ev-charging-points
- entities: [GreenEnergyMeasurement]
  decoys: [Nature, Consommation (MW), Thermique (MW), Nucléaire (MW), Pompage (MW), Ech. physiques (MW), TCH Solaire
      (%)]
  source: fr-generation-regional
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: [Eolien (MW)]
  source: fr-generation-regional
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: [Solaire (MW)]
  source: fr-generation-regional
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: [Hydraulique (MW)]
  source: fr-generation-regional
- entities: [GreenEnergyMeasurement]
  attribute: biomassPowerGenerated
  aliases: [Bioénergies (MW)]
  source: fr-generation-regional
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [id_capteur]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: [Date de la mesure]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [Hygrométrie]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  attribute: co2
  aliases: [Taux de CO2]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  decoys: [COV, Indice ICONE]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  attribute: peopleCount
  aliases: [Effectif]
  source: fr-indoor-classrooms
- entities: [IndoorEnvironmentObserved]
  attribute: sensorHeight
  aliases: [Hauteur de pose]
  source: fr-indoor-classrooms
- entities: [InverterDevice]
  attribute: modelName
  aliases: [Référence]
  source: fr-inverter-catalogue
- entities: [InverterDevice]
  attribute: mPPTPVVoltageDC
  aliases: [Plage MPP]
  source: fr-inverter-catalogue
- entities: [InverterDevice]
  attribute: moduleYieldRate
  aliases: [Rendement européen]
  source: fr-inverter-catalogue
- entities: [InverterDevice]
  attribute: noiseLevel
  aliases: [Niveau sonore]
  source: fr-inverter-catalogue
- entities: [InverterDevice]
  decoys: [Garantie, Prix HT, Interface]
  source: fr-inverter-catalogue
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Identifiant PRM]
  source: fr-meter-business-curve
- entities: [ACMeasurement]
  decoys: [Grandeur physique, Grandeur métier, Etape métier, Unité, Nature, Pas, Indice de vraisemblance, Etat complémentaire,
    Classe temporelle]
  source: fr-meter-business-curve
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [Valeur]
  source: fr-meter-business-curve
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [ADSC]
  source: fr-meter-teleinformation
- entities: [ACMeasurement]
  decoys: [NGTF, LTARF, PREF, PCOUP, STGE]
  source: fr-meter-teleinformation
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [EASF01]
  source: fr-meter-teleinformation
- entities: [WaterConsumptionObserved]
  attribute: id
  aliases: [N° compteur]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  decoys: [N° contrat, Diamètre, Année de pose, Date de relève, Tournée, Code anomalie, Montant TTC]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  attribute: address
  aliases: [Adresse de desserte]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  attribute: waterConsumption
  aliases: [Nouvel index]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  attribute: minFlow
  aliases: [Débit min nocturne]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  attribute: maxFlow
  aliases: [Débit de pointe]
  source: fr-water-meter-fleet
- entities: [WaterConsumptionObserved]
  attribute: alarmTamper
  aliases: [Alarme fraude]
  source: fr-water-meter-fleet
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [AAAAMMJJHH]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  decoys: [QRR1, DRR1, QFF, QDD, HXY, QFXI, HXI, QT, HTN, HTX, DG, T10, T50, TNSOL, TCHAUSSEE, QU, HUN, DHUMI80,
    TSV, GEOP, N, NBAS, TMER, HVAGUE, QGLO, INFRAR, INS]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [FXY]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [U]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [NEIGETOT]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  attribute: directIrradiation
  aliases: [DIR]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  attribute: uVIndexMax
  aliases: [UV_INDICE]
  source: fr-weather-hourly-base
- entities: [WeatherObserved]
  decoys: [hbas, etat_sol]
  source: fr-weather-synoptic
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [rr3]
  source: fr-weather-synoptic
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [Cod. stazione]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: typeofLocation
  aliases: [Tipo zona]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [Data campionamento]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  decoys: [Volume campionato (m3), N. filtro, Benzo(a)pirene, Valore limite, N. superamenti, Validato, Laboratorio]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: pm10
  aliases: [Polveri PM10]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: ni
  aliases: [Nichel]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: pb
  aliases: [Piombo]
  source: it-air-metals-campaign
- entities: [AirQualityObserved]
  attribute: sh2
  aliases: [Idrogeno solforato]
  source: it-air-metals-campaign
- entities: [WeatherForecast]
  decoys: [cod_istat, zero_termico, quota_neve, attendibilita]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: dateIssued
  aliases: [data_emissione]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: validFrom
  aliases: [valido_dal]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: validTo
  aliases: [valido_al]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [cielo]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: windSpeed
  aliases: [vento_int]
  source: it-forecast-municipal
- entities: [WeatherForecast]
  attribute: windDirection
  aliases: [vento_dir]
  source: it-forecast-municipal
- entities: [SmartMeteringObservation]
  decoys: [annomese_riferimento, data_ricezione, motivazione, potenza_max_f1, costante_k, flusso, tipo_dato]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: meterType
  aliases: [tipo_misuratore]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: peakConsumption
  aliases: [lettura_f1]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: offPeakConsumption
  aliases: [lettura_f2, lettura_f3]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: totalConsumption
  aliases: [consumo_totale]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: powerFactor
  aliases: [cosfi]
  source: it-meter-monthly-reads
- entities: [SmartMeteringObservation]
  attribute: address
  aliases: [indirizzo_fornitura]
  source: it-meter-monthly-reads
- entities: [Pump]
  attribute: id
  aliases: [Sigla]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: hasManufacturer
  aliases: [Costruttore]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: isSubSystemOf
  aliases: [Circuito servito]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: isContainedInBuildingSpace
  aliases: [Locale]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: pumpFlowRateMin
  aliases: [Portata min m3/h]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: pumpFlowRateMax
  aliases: [Portata max m3/h]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: flowResistanceMax
  aliases: [Prevalenza max m]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: nomminalRotationSpeed
  aliases: [Giri/min]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: connectionSize
  aliases: [DN attacchi]
  source: it-pump-selection-list
- entities: [Pump]
  attribute: operationTemperatureMax
  aliases: [T max fluido]
  source: it-pump-selection-list
- entities: [Pump]
  decoys: [Potenza motore kW, Alimentazione, Inverter, Girante, Peso, Prezzo]
  source: it-pump-selection-list
- entities: [PhotovoltaicMeasurement]
  attribute: refPhotovoltaicDevice
  aliases: [Codice impianto]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  attribute: nominalPeakPowerGeneration
  aliases: [Potenza di picco (kWp)]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [Potenza attiva (kW)]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  attribute: reactivePower
  aliases: [Potenza reattiva]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [Temp. moduli]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  attribute: inverterStatus
  aliases: [Stato inverter]
  source: it-pv-plant-production
- entities: [PhotovoltaicMeasurement]
  decoys: [Incentivo (€)]
  source: it-pv-plant-production
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [DATA]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [TMEDIA °C, TMIN °C, TMAX °C]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [PUNTORUGIADA °C]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [UMIDITA %]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [VENTOMEDIA km/h, VENTOMAX km/h]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [RAFFICA km/h]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [PRESSIONESLM mb, PRESSIONEMEDIA mb]
  source: it-weather-city-archive
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [FENOMENI]
  source: it-weather-city-archive
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [日付, 時]
  source: ja-air-prefecture-hourly
- entities: [AirQualityObserved]
  decoys: [CH4(ppmC)]
  source: ja-air-prefecture-hourly
- entities: [AirQualityObserved]
  attribute: pm10
  aliases: [SPM(mg/m3)]
  source: ja-air-prefecture-hourly
- entities: [AirQualityObserved]
  attribute: tsp
  aliases: [SP(mg/m3)]
  source: ja-air-prefecture-hourly
- entities: [AirQualityObserved]
  attribute: windDirection
  aliases: [WD(16Dir)]
  source: ja-air-prefecture-hourly
- entities: [AirQualityObserved]
  attribute: typeofLocation
  aliases: [局種別]
  source: ja-air-prefecture-hourly
- entities: [Building]
  decoys: [全国地方公共団体コード, 構造, 建築年度]
  source: ja-building-public-facilities
- entities: [Building]
  attribute: id
  aliases: [施設番号]
  source: ja-building-public-facilities
- entities: [Building]
  attribute: name
  aliases: [名称]
  source: ja-building-public-facilities
- entities: [Building]
  attribute: alternateName
  aliases: [名称_カナ]
  source: ja-building-public-facilities
- entities: [Building]
  attribute: category
  aliases: [用途分類]
  source: ja-building-public-facilities
- entities: [Building]
  attribute: openingHours
  aliases: [開館時間]
  source: ja-building-public-facilities
- entities: [EVChargingStation]
  decoys: [全国地方公共団体コード, 内線番号, 出力(kW), 利用料金, 駐車料金, 補助年度]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: id
  aliases: ['NO']
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: name
  aliases: [施設名称]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: alternateName
  aliases: [施設名称_カナ]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: address
  aliases: [方書]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: owner
  aliases: [設置者]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [電話番号]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: socketType
  aliases: [充電器種別]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: capacity
  aliases: [基数]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: openingHours
  aliases: [利用可能時間, 定休日]
  source: ja-ev-charger-locations
- entities: [EVChargingStation]
  attribute: acceptedPaymentMethod
  aliases: [認証方法]
  source: ja-ev-charger-locations
- entities: [GreenEnergyMeasurement]
  decoys: [エリア需要, 火力(LNG), 火力(石炭), 火力(石油), 太陽光出力制御量, 風力出力制御量, 蓄電池, 連系線, その他, 合計]
  source: ja-generation-area-supply
- entities: [IndoorEnvironmentObserved]
  attribute: dateObserved
  aliases: [測定時刻]
  source: ja-indoor-office-sensor
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [端末ID]
  source: ja-indoor-office-sensor
- entities: [IndoorEnvironmentObserved]
  decoys: [騒音, 不快指数, 電池電圧, 設定温度]
  source: ja-indoor-office-sensor
- entities: [IndoorEnvironmentObserved]
  attribute: co2
  aliases: [CO2濃度]
  source: ja-indoor-office-sensor
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [供給地点特定番号]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [計量日, 時間帯]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [使用電力量(kWh)]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [逆潮流電力量(kWh)]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [デマンド値(kW)]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  decoys: [契約電力(kW), 目標電力(kW), 漏洩電流Io, 警報回数, 前年同日比, 外気温, CO2排出量, 休日区分]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [無効電力量(kvarh)]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: current
  aliases: [R相電流]
  source: ja-meter-demand-monitor
- entities: [ACMeasurement]
  attribute: phaseToPhaseVoltage
  aliases: [R-S間電圧]
  source: ja-meter-demand-monitor
- entities: [PhotovoltaicMeasurement]
  attribute: dateObserved
  aliases: [計測日時]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  attribute: refPhotovoltaicDevice
  aliases: [PCS番号]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  attribute: inverterStatus
  aliases: [運転状態]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  decoys: [直流電圧(V), 日射強度(kW/m2), 売電電力量(kWh), 出力制御率(%)]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  attribute: current
  aliases: [交流電流(A)]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  attribute: activePower
  aliases: [交流電力(kW)]
  source: ja-pv-conditioner-log
- entities: [PhotovoltaicMeasurement]
  attribute: temperature
  aliases: [パネル温度(℃)]
  source: ja-pv-conditioner-log
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [年月日時]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [気温(℃)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [積雪(cm)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  decoys: [日照時間(時間), 蒸気圧(hPa), 雲量(10分比)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [風速(m/s)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [日射量(MJ/㎡)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [現地気圧(hPa)]
  source: ja-weather-hourly
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [露点温度(℃)]
  source: ja-weather-hourly
- entities: [AirQualityObserved]
  attribute: address
  aliases: [지역]
  source: ko-air-hourly
- entities: [StorageBatteryMeasurement]
  attribute: dateObserved
  aliases: [수집일시]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: refStorageBatteryDevice
  aliases: [랙번호]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: stateOfHealth
  aliases: [잔존수명(%)]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [충방전전력(kW)]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [전류]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  decoys: [셀최고전압, 실내습도]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [평균온도]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: batteryStatus
  aliases: [운전모드]
  source: ko-battery-operation
- entities: [StorageBatteryMeasurement]
  attribute: inverterStatus
  aliases: [PCS상태]
  source: ko-battery-operation
- entities: [Building]
  attribute: address
  aliases: [대지위치, 도로명대지위치]
  source: ko-building-register
- entities: [Building]
  decoys: [대장구분코드명, 구조코드명, 지붕코드명, 세대수(세대), 승용승강기수]
  source: ko-building-register
- entities: [Building]
  attribute: dateCreated
  aliases: [생성일자]
  source: ko-building-register
- entities: [EVChargingStation]
  attribute: openingHours
  aliases: [useTime]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: operator
  aliases: [busiId, bnm]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [busiCall]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: status
  aliases: [stat]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: dateModified
  aliases: [statUpdDt]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: startDateTime
  aliases: [lastTsdt]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  attribute: endDateTime
  aliases: [lastTedt]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  decoys: [powerType, output, method, kind, kindDetail, parkingFree, limitYn, limitDetail, delYn, trafficYn]
  source: ko-ev-charger-status
- entities: [EVChargingStation]
  decoys: [충전기용량, 회원구분]
  source: ko-ev-sessions
- entities: [EVChargingStation]
  attribute: amountCollected
  aliases: [결제금액]
  source: ko-ev-sessions
- entities: [WeatherForecast]
  attribute: location
  aliases: [격자X, 격자Y]
  source: ko-forecast-village
- entities: [WeatherForecast]
  attribute: temperature
  aliases: [1시간기온]
  source: ko-forecast-village
- entities: [WeatherForecast]
  attribute: dayMinimum
  aliases: [일최저기온]
  source: ko-forecast-village
- entities: [WeatherForecast]
  attribute: dayMaximum
  aliases: [일최고기온]
  source: ko-forecast-village
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [하늘상태]
  source: ko-forecast-village
- entities: [WeatherForecast]
  decoys: [파고]
  source: ko-forecast-village
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [측정기 시리얼]
  source: ko-indoor-school-air
- entities: [IndoorEnvironmentObserved]
  attribute: sensorPlacement
  aliases: [설치장소]
  source: ko-indoor-school-air
- entities: [IndoorEnvironmentObserved]
  decoys: [초미세먼지, 휘발성유기화합물, 폼알데하이드, 통합실내쾌적지수, 공기청정기 가동여부, 통신상태]
  source: ko-indoor-school-air
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [검침일시]
  source: ko-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [사용량(kWh)]
  source: ko-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [최대수요(kW)]
  source: ko-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [지상무효전력량(kVarh)]
  source: ko-meter-load-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [진상무효전력량(kVarh)]
  source: ko-meter-load-profile
- entities: [ACMeasurement]
  decoys: [배수]
  source: ko-meter-load-profile
- entities: [SolarEnergy]
  attribute: maxSolarPowerMeasure
  aliases: [설비용량(kW)]
  source: ko-pv-plant-output
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [금일발전량(kWh)]
  source: ko-pv-plant-output
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [누적발전량(MWh)]
  source: ko-pv-plant-output
- entities: [SolarEnergy]
  attribute: activePower
  aliases: [현재출력(kW)]
  source: ko-pv-plant-output
- entities: [SolarEnergy]
  decoys: [경사일사량, CO2저감량]
  source: ko-pv-plant-output
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [평균기온(°C), 최저기온(°C), 최고기온(°C)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [최대 순간 풍속(m/s)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [평균 풍속(m/s)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  decoys: [풍정합(100m), 평균 증기압(hPa), 합계 일조시간(hr), 평균 전운량(1/10), 평균 지면온도(°C), 최저 초상온도(°C), 평균 5cm 지중온도(°C), 합계 대형증발량(mm)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [최다풍향(16방위)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [평균 이슬점온도(°C)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [평균 현지기압(hPa)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [합계 일사량(MJ/m2)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [일 최심적설(cm)]
  source: ko-weather-daily-summary
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [기온(°C)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  decoys: [강수량 QC플래그, 증기압(hPa), 일조(hr), 전운량(10분위), 운형(운형약어), 지면온도(°C), 5cm 지중온도(°C)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [풍속(m/s)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [풍향(16방위)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [이슬점온도(°C)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [현지기압(hPa), 해면기압(hPa)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [일사(MJ/m2)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: visibility
  aliases: [시정(10m)]
  source: ko-weather-hourly
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: [현상번호(국내식)]
  source: ko-weather-hourly
- entities: [Building]
  attribute: id
  aliases: [pand_id]
  source: nl-building-municipal-estate
- entities: [Building]
  attribute: name
  aliases: [objectnaam]
  source: nl-building-municipal-estate
- entities: [Building]
  attribute: occupier
  aliases: [huurder]
  source: nl-building-municipal-estate
- entities: [Building]
  decoys: [woz_waarde, monument]
  source: nl-building-municipal-estate
- entities: [IndoorEnvironmentObserved]
  attribute: name
  aliases: [lokaal]
  source: nl-indoor-classroom
- entities: [IndoorEnvironmentObserved]
  decoys: [bouwlaag, geluid_dB, raam_open, ventilatiedebiet, buitentemp, klasse_frisse_scholen, batterij]
  source: nl-indoor-classroom
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [binnentemp]
  source: nl-indoor-classroom
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [rel_vochtigheid]
  source: nl-indoor-classroom
- entities: [IndoorEnvironmentObserved]
  attribute: peopleCount
  aliases: [aantal_leerlingen]
  source: nl-indoor-classroom
- entities: [ACMeasurement]
  attribute: dateObservedFrom
  aliases: [Van (datum), Van (tijdstip)]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  attribute: dateObservedTo
  aliases: [Tot (datum), Tot (tijdstip)]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [EAN-code]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  decoys: [Metertype, Register, Eenheid, Validatiestatus]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Volume]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  attribute: description
  aliases: [Omschrijving]
  source: nl-meter-flemish-history
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Afname (kWh)]
  source: nl-meter-quarter-hour
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Injectie (kWh)]
  source: nl-meter-quarter-hour
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [HH]
  source: nl-weather-hourly-codes
- entities: [WeatherObserved]
  decoys: [SQ, DR, IX]
  source: nl-weather-hourly-codes
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [Q]
  source: nl-weather-hourly-codes
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [RH]
  source: nl-weather-hourly-codes
- entities: [EVChargingStation]
  attribute: name
  aliases: [Navn]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: address
  aliases: [Gate, Postnr]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: owner
  aliases: [Eier]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: operator
  aliases: [Operatør]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: capacity
  aliases: [Antall ladepunkter]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: availableCapacity
  aliases: [Ledige ladepunkter]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: location
  aliases: [Posisjon]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  decoys: [Bilde, Ladekapasitet, Parkeringsavgift, Tidsbegrensning, Offentlig støtte]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: contactPoint
  aliases: [Kontaktinfo]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: socketType
  aliases: [Kontakttype]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: allowedVehicleType
  aliases: [Kjøretøytype]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: acceptedPaymentMethod
  aliases: [Betalingsmåte]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: dateCreated
  aliases: [Opprettet]
  source: no-ev-charging-database
- entities: [EVChargingStation]
  attribute: dateModified
  aliases: [Oppdatert]
  source: no-ev-charging-database
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [referenceTime]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [mean(air_temperature P1D)]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [sum(precipitation_amount P1D)]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [max(wind_speed_of_gust PT1H)]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [Middelvind]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [Snødybde]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Lufttrykk i havnivå]
  source: no-weather-observation-api
- entities: [WeatherObserved]
  decoys: [Skydekke, Solskinnstid, Snødekke, timeOffset, timeResolution, timeSeriesId, performanceCategory, exposureCategory,
    level.value]
  source: no-weather-observation-api
- entities: [AirQualityObserved]
  attribute: no2
  aliases: [Dwutlenek azotu]
  source: pl-air-station-hourly
- entities: [AirQualityObserved]
  attribute: nox
  aliases: [Tlenki azotu]
  source: pl-air-station-hourly
- entities: [AirQualityObserved]
  attribute: so2
  aliases: [Dwutlenek siarki]
  source: pl-air-station-hourly
- entities: [AirQualityObserved]
  attribute: co
  aliases: [Tlenek węgla]
  source: pl-air-station-hourly
- entities: [AirQualityObserved]
  attribute: airQualityLevel
  aliases: [Indeks jakości powietrza]
  source: pl-air-station-hourly
- entities: [AirQualityObserved]
  decoys: [Czas uśredniania, Typ pomiaru, Kod strefy, Status weryfikacji, Kompletność %]
  source: pl-air-station-hourly
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Numer PPE]
  source: pl-meter-profile
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Data i godzina]
  source: pl-meter-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: ['Energia czynna pobrana [kWh]']
  source: pl-meter-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: ['Energia czynna oddana [kWh]']
  source: pl-meter-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Energia bierna indukcyjna]
  source: pl-meter-profile
- entities: [ACMeasurement]
  decoys: [Strefa, Grupa taryfowa, Moc umowna]
  source: pl-meter-profile
- entities: [WeatherObserved]
  attribute: name
  aliases: [Nazwa stacji]
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  decoys: [Rok, Miesiąc, Dzień, 'Wysokość podstawy chmur CL CM szyfrowana [kod]', Status pomiaru HPOD, Status pomiaru
      WID, 'Zachmurzenie ogólne [oktanty]', Status pomiaru KRWR, Status pomiaru TEMP, 'Temperatura termometru zwilżonego
      [°C]', 'Wskaźnik lodu [L/W]', 'Ciśnienie pary wodnej [hPa]', 'Stan gruntu [kod]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: visibility
  aliases: ['Widzialność [kod]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: ['Prędkość wiatru [m/s]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: ['Poryw wiatru [m/s]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: temperature
  aliases: ['Temperatura powietrza [°C]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: ['Temperatura punktu rosy [°C]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: ['Ciśnienie na poziomie stacji [hPa]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: pressureTendency
  aliases: ['Charakterystyka tendencji [kod]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: ['Opad za 6 godzin [mm]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: weatherType
  aliases: ['Pogoda bieżąca [kod]']
  source: pl-weather-synoptic-terms
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: ['Wysokość pokrywy śnieżnej [cm]']
  source: pl-weather-synoptic-terms
- entities: [ConsumptionCost]
  attribute: id
  aliases: [Nº Fatura]
  source: pt-bills-public-buildings
- entities: [ConsumptionCost]
  decoys: [Subgrupo, Modalidade Tarifária, Bandeira, Demanda Contratada, Alíquota ICMS, Vencimento, Nota de Empenho,
    Situação]
  source: pt-bills-public-buildings
- entities: [ConsumptionCost]
  attribute: energyConsumedAndCost
  aliases: [Consumo Ponta (kWh), Consumo Fora Ponta (kWh), Valor Total (R$)]
  source: pt-bills-public-buildings
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [CPE, Contador]
  source: pt-meter-load-diagram
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Data]
  source: pt-meter-load-diagram
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: ['Consumo registado, Ativa (kW)', Injeção registada (kW)]
  source: pt-meter-load-diagram
- entities: [ACMeasurement]
  attribute: totalReactivePower
  aliases: ['Consumo registado, Indutiva (kvar)', 'Consumo registado, Capacitiva (kvar)']
  source: pt-meter-load-diagram
- entities: [ACMeasurement]
  decoys: [Estado, Posto Horário, Ciclo, Potência contratada (kVA), Nível de tensão]
  source: pt-meter-load-diagram
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Hora UTC]
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: ['PRECIPITAÇÃO TOTAL, HORÁRIO (mm)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: ['PRESSAO ATMOSFERICA AO NIVEL DA ESTACAO, HORARIA (mB)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [RADIACAO GLOBAL (Kj/m²)]
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: temperature
  aliases: ['TEMPERATURA DO AR - BULBO SECO, HORARIA (°C)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [TEMPERATURA DO PONTO DE ORVALHO (°C)]
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: ['UMIDADE RELATIVA DO AR, HORARIA (%)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: ['VENTO, DIREÇÃO HORARIA (gr)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: ['VENTO, RAJADA MAXIMA (m/s)']
  source: pt-weather-automatic-station
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: ['VENTO, VELOCIDADE HORARIA (m/s)']
  source: pt-weather-automatic-station
- entities: [ACMeasurement]
  decoys: [№, 'Период, мин', Ктт, Ктн, Тариф, Лицевой счёт, Зима/лето]
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Серийный номер]
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Дата, Время]
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: ['A+, кВт·ч']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: ['A-, кВт·ч']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: ['R+, квар·ч']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: ['R-, квар·ч']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: phaseVoltage
  aliases: ['Uа, В']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: current
  aliases: ['Iа, А']
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: totalPowerFactor
  aliases: [cos φ]
  source: ru-meter-power-profile
- entities: [ACMeasurement]
  attribute: frequency
  aliases: ['Частота, Гц']
  source: ru-meter-power-profile
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [Местное время]
  source: ru-weather-archive
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [Po]
  source: ru-weather-archive
- entities: [WeatherObserved]
  attribute: pressureTendency
  aliases: [Pa]
  source: ru-weather-archive
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [ff10, ff3]
  source: ru-weather-archive
- entities: [WeatherObserved]
  decoys: [Cl, Nh, H, Cm, Ch, tR, Tg]
  source: ru-weather-archive
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [RRR]
  source: ru-weather-archive
- entities: [WeatherObserved]
  attribute: snowHeight
  aliases: [sss]
  source: ru-weather-archive
- entities: [WeatherForecast]
  attribute: dateIssued
  aliases: [approvedTime, referenceTime]
  source: sv-forecast-point
- entities: [WeatherForecast]
  decoys: [spp, tcc_mean, lcc_mean, mcc_mean, hcc_mean, tstm]
  source: sv-forecast-point
- entities: [WeatherForecast]
  attribute: precipitation
  aliases: [pmin, pmean, pmax, pmedian]
  source: sv-forecast-point
- entities: [WeatherForecast]
  attribute: relativeHumidity
  aliases: [r]
  source: sv-forecast-point
- entities: [WeatherForecast]
  attribute: weatherType
  aliases: [Wsymb2]
  source: sv-forecast-point
- entities: [IndoorEnvironmentObserved]
  attribute: refDevice
  aliases: [Givar-ID]
  source: sv-indoor-apartments
- entities: [IndoorEnvironmentObserved]
  decoys: [Lägenhetsnr, Börvärde, Framledningstemp, Signalstyrka]
  source: sv-indoor-apartments
- entities: [IndoorEnvironmentObserved]
  attribute: temperature
  aliases: [Rumstemperatur]
  source: sv-indoor-apartments
- entities: [IndoorEnvironmentObserved]
  attribute: relativeHumidity
  aliases: [Luftfuktighet]
  source: sv-indoor-apartments
- entities: [IndoorEnvironmentObserved]
  attribute: co2
  aliases: [Koldioxid]
  source: sv-indoor-apartments
- entities: [GreenEnergyMeasurement]
  decoys: [Toplam (MWh), Doğal Gaz, Linyit, İthal Kömür, Fuel Oil, Asfaltit Kömür, Taş Kömür, Nafta, LNG, Uluslararası,
    Atık Isı]
  source: tr-generation-real-time
- entities: [GreenEnergyMeasurement]
  attribute: hydroPowerGenerated
  aliases: [Barajlı, Akarsu]
  source: tr-generation-real-time
- entities: [GreenEnergyMeasurement]
  attribute: eolicPowerGenerated
  aliases: [Rüzgar]
  source: tr-generation-real-time
- entities: [GreenEnergyMeasurement]
  attribute: solarPowerGenerated
  aliases: [Güneş]
  source: tr-generation-real-time
- entities: [GreenEnergyMeasurement]
  attribute: geothermalPowerGenerated
  aliases: [Jeotermal]
  source: tr-generation-real-time
- entities: [GreenEnergyMeasurement]
  attribute: biomassPowerGenerated
  aliases: [Biyokütle]
  source: tr-generation-real-time
- entities: [ACMeasurement]
  attribute: refDevice
  aliases: [Tesisat No, Sayaç Seri No]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: dateObserved
  aliases: [Profil Tarihi]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  decoys: [Çarpan, Endüktif Oran %, Kapasitif Oran %, Sözleşme Gücü, Tarife Grubu, Modem IMEI, Okuma Durumu]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [Aktif Çekiş (kWh)]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [Aktif Veriş (kWh)]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyImport
  aliases: [Reaktif Endüktif]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: totalReactiveEnergyExport
  aliases: [Reaktif Kapasitif]
  source: tr-meter-remote-profile
- entities: [ACMeasurement]
  attribute: totalActivePower
  aliases: [Demant (kW)]
  source: tr-meter-remote-profile
- entities: [AirQualityObserved]
  attribute: refDevice
  aliases: [监测点编码]
  source: zh-air-city-stations
- entities: [AirQualityObserved]
  attribute: airQualityLevel
  aliases: [质量等级]
  source: zh-air-city-stations
- entities: [AirQualityObserved]
  decoys: [首要污染物, 排名]
  source: zh-air-city-stations
- entities: [AirQualityObserved]
  attribute: airQualityLevel
  aliases: [status]
  source: zh-air-island-index
- entities: [AirQualityObserved]
  attribute: o3
  aliases: [o3_8hr]
  source: zh-air-island-index
- entities: [AirQualityObserved]
  attribute: dateObserved
  aliases: [publishtime]
  source: zh-air-island-index
- entities: [AirQualityObserved]
  attribute: co
  aliases: [co_8hr]
  source: zh-air-island-index
- entities: [StorageBatteryMeasurement]
  attribute: dateObserved
  aliases: [上报时间]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  attribute: refStorageBatteryDevice
  aliases: [簇编号]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  attribute: current
  aliases: [总电流]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  attribute: activePower
  aliases: [有功功率]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  attribute: inverterStatus
  aliases: [PCS运行状态]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  decoys: [最高单体电压, 最高电压单体号, 最低单体电压, 最高温度探针号, 温差, 正极绝缘电阻, 允许最大充电电流, 累计充电电量, 累计放电电量, 主接触器状态, 告警等级]
  source: zh-battery-cluster-bms
- entities: [StorageBatteryMeasurement]
  attribute: temperature
  aliases: [平均温度]
  source: zh-battery-cluster-bms
- entities: [ACMeasurement]
  attribute: name
  aliases: [回路名称]
  source: zh-meter-distribution-panel
- entities: [ACMeasurement]
  attribute: totalActiveEnergyImport
  aliases: [正向有功总电能]
  source: zh-meter-distribution-panel
- entities: [ACMeasurement]
  attribute: totalActiveEnergyExport
  aliases: [反向有功总电能]
  source: zh-meter-distribution-panel
- entities: [ACMeasurement]
  decoys: [倍率, 漏电流, 线缆温度, 通讯状态]
  source: zh-meter-distribution-panel
- entities: [SolarEnergy]
  attribute: id
  aliases: [设备SN]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  decoys: [逆变器状态, 转换效率(%), 内部温度(℃), 绝缘阻抗值(MΩ), 开机时间, 关机时间, 等效利用小时数, 收益(元), 节约标准煤(t)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: phaseVoltage
  aliases: [电网A相电压(V)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: phaseCurrent
  aliases: [电网A相电流(A)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: totalActivePower
  aliases: [有功功率(kW)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: totalReactivePower
  aliases: [无功功率(kvar)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: powerFactor
  aliases: [功率因数]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: frequency
  aliases: [电网频率(Hz)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: energyGenerated
  aliases: [当日发电量(kWh)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: totalEnergyGenerated
  aliases: [累计发电量(kWh)]
  source: zh-pv-station-inverter
- entities: [SolarEnergy]
  attribute: maxSolarPowerMeasure
  aliases: [当天峰值有功功率(kW)]
  source: zh-pv-station-inverter
- entities: [WeatherObserved]
  attribute: refDevice
  aliases: [区站号]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [平均本站气压]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [平均气温, 日最高气温]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [平均相对湿度]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: precipitation
  aliases: [20-20时累计降水量]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  decoys: [小型蒸发量, 平均地表气温]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: windSpeed
  aliases: [平均风速]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [极大风速]
  source: zh-weather-surface-daily
- entities: [WeatherObserved]
  attribute: dateObserved
  aliases: [觀測時間(hour)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: atmosphericPressure
  aliases: [測站氣壓(hPa), 海平面氣壓(hPa)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: temperature
  aliases: [氣溫(℃)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: dewPoint
  aliases: [露點溫度(℃)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: relativeHumidity
  aliases: [相對溼度(%)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: windDirection
  aliases: [風向(360degree)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: gustSpeed
  aliases: [最大陣風(m/s)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  decoys: [降水時數(hr), 日照時數(hr), 總雲量(0-10), 地溫0cm, 地溫20cm]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: solarRadiation
  aliases: [全天空日射量(MJ/㎡)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: visibility
  aliases: [能見度(km)]
  source: zh-weather-township-observations
- entities: [WeatherObserved]
  attribute: uVIndexMax
  aliases: [紫外線指數]
  source: zh-weather-township-observations
