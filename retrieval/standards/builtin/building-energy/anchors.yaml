# Model-written paraphrases, aliases, decoys and table names for the building-energy standard.
- attribute: location
  paraphrases: [latitude, longitude, coordinates, geographic position, GPS coordinates, latitude and longitude,
    decimal latitude, decimal longitude, site latitude, site longitude, station latitude, station longitude, geolocation,
    x coordinate, y coordinate, northing, geocoded location, centroid, georeference, Koordinaten, geographische
      Breite, geographische Länge, coordonnées géographiques, latitud, longitud, coordenadas, latitudine, longitudine,
    breedtegraad, 경도, 좌표, 緯度, 経度, 纬度, 经度, szerokość geograficzna, широта]
  aliases: [lat, lon, lng, long, latlon, lat_long, geom, the_geom, geometry, WKT, geo_point_2d, geo_shape, X, Y,
    lat_dd, lon_dd, gps_lat, gps_lng, coord_x, coord_y, UTM_X, UTM_Y, POINT_X, POINT_Y, geoBreite, geoLaenge, Rechtswert,
    Hochwert, Xlongitude, Ylatitude, coordonneesXY, lat_wgs84, lon_wgs84, Location 1, geocoded_column, geojson,
    lengtegraad, 위도]
- attribute: address
  paraphrases: [full address, postal address, mailing address, site address, property address,
    service address, formatted address, Adresse, Anschrift, adresse postale, dirección, domicilio, indirizzo,
    endereço, morada, adres, 주소, 도로명주소, 지번주소, 住所, 所在地, 地址, osoite, адрес]
  aliases: [addr, full_addr, ADDR_FULL, adresse_station, situs]
- attribute: address.streetAddress
  paraphrases: [street, street name, road name, Straße, Strasse und Hausnummer, rue, nom de la voie, calle,
    nombre de la vía, rua, straatnaam, 도로명, ulica, gatuadress, vejnavn]
  aliases: [Address 1, Address 2, "addr:street", st_name, addr1, thoroughfare, openbare ruimte, address line 2,
    address line 1]
- attribute: address.streetNr
  paraphrases: [house number, street number, civic number, Hausnummer, numéro de voie,
    numero civico, huisnummer, 번지, 门牌号]
  aliases: ["addr:housenumber", house_no, HsNr, st_num]
- attribute: address.postalCode
  paraphrases: [postcode, post code area, Postleitzahl, code postal, código postal, codice postale, 우편번호, 郵便番号,
    邮政编码, postnummer]
  aliases: [ZIP, zip5, PLZ, CEP, "addr:postcode", postal, pin code, Eircode, PSČ, kod pocztowy]
- attribute: address.addressLocality
  paraphrases: [city, town, municipality, city name, locality, village, post town, Stadt, Ort, Gemeinde,
    ville, commune, nom de la commune, ciudad, municipio, localidad, comune, città, cidade, woonplaats,
    gemeente, 시군구, 도시, 市区町村, 城市, kommun, miasto, город]
  aliases: ["addr:city", muni, suburb, concelho, nom_com]
- attribute: address.addressRegion
  paraphrases: [province, state or province, county, prefecture, Bundesland, Kanton, provincia,
    comunidad autónoma, regione, provincie, 都道府県, 省份, województwo]
  aliases: [state abbreviation, state_code, prov, UF, county name, region]
- attribute: address.addressCountry
  paraphrases: [country, country name, country code, nation, pays, país, paese, 국가, 国名, 国家, страна]
  aliases: [cntry, ISO3, country_iso, iso_code, ctry]
- attribute: address.district
  paraphrases: [borough, arrondissement, distrito, barrio, bairro, 읍면동, 区县]
  aliases: [boro, community area, freguesia, local authority, city district, wijk, Stadtteil, Ortsteil, quartier]
- attribute: address.postOfficeBoxNumber
  paraphrases: [PO box, Postfach, boîte postale]
  aliases: [apartado de correos]
- attribute: alternateName
  paraphrases: [alternative name]
  aliases: [other name, also known as]
- attribute: areaServed
  paraphrases: [service area]
  aliases: [served region]
- attribute: dataProvider
  paraphrases: [provider of the data, data supplier]
- attribute: dateCreated
  paraphrases: [created at, created on]
  aliases: [record creation date]
- attribute: dateModified
  paraphrases: [last modified, updated at, date last updated, modification date,
    date de mise à jour, Änderungsdatum, fecha de actualización, 수정일]
  aliases: [date_maj, last_edited_date]
- attribute: description
  paraphrases: [Beschreibung, descripción, 설명]
  aliases: [desc]
- attribute: owner
  paraphrases: [owner name, owned by, Eigentümer, propriétaire, propietario, 소유자]
- attribute: seeAlso
  paraphrases: [further information link, related links]
- attribute: source
  paraphrases: []
  aliases: [source URL, original data source]
- attribute: type
  paraphrases: [NGSI type, entity type]
- attribute: id
  paraphrases: [unique identifier, unique ID, record identifier, identifiant, identificador]
  aliases: [uuid, guid, uid]
- attribute: dateObserved
  entities: [WeatherObserved, ACMeasurement, DeviceMeasurement, PhotovoltaicMeasurement, BatteryStatus,
    StorageBatteryMeasurement, IndoorEnvironmentObserved, AirQualityObserved]
  paraphrases: &dateObserved-paraphrases [timestamp, date, time, date and time, date time, observation time,
    observation date, measurement time, measurement date, reading time, reading date, time of reading,
    sample time, sampling date, recorded at, measured at, logged time, local time, local date time, UTC time,
    UTC timestamp, time stamp local, unix time, epoch seconds, report time, record date, acquisition time,
    collection time, time of day, calendar date, event time, Datum, Uhrzeit, Zeit, Zeitstempel, Zeitpunkt,
    Datum und Uhrzeit, horodatage, date et heure, heure, date de mesure, date du relevé, fecha,
    hora, fecha y hora, fecha de lectura, data e ora, data rilevamento, data e hora, data da medição,
    tijdstip, datum tijd, tijd, 일시, 날짜, 측정일시, 측정시간, 관측시각, 일자, 日時, 年月日, 時刻, 測定日時,
    时间, 日期, 采集时间, 时间戳, tidpunkt, dato, tid, aika, czas pomiaru, дата и время, tarih]
  aliases: &dateObserved-aliases [ts, dt, tstp, epoch, UTC, GMT, date_utc, datetime_local,
    datetime_beginning_utc, obs_time, obsTimeLocal, valid_time, time_iso, dt_iso, MESS_DATUM, YYYYMMDD,
    YYYYMMDDHH, AAAAMMJJ, horodate, DataOra, measured_on, read_date, last_changed, cet_cest_timestamp,
    TmStamp, DATE_TIME_LST, reference_timestamp, SETTLEMENTDATE, fint, sensing time]
- attribute: observationDateTime
  entities: [SolarEnergy]
  paraphrases: *dateObserved-paraphrases
  aliases: *dateObserved-aliases
- attribute: dateObserved
  entities: [WeatherObserved, AirQualityObserved, IndoorEnvironmentObserved]
  paraphrases: [Date Local, Time GMT]
  aliases: [DatetimeBegin, DatetimeEnd, valid, TIMESTAMP_START, TIMESTAMP_END, MESS_DATUM_BEGINN]
- attribute: dateObservedFrom
  paraphrases: [interval start, start time, start date, period start, start of interval, from date,
    billing period start, read start date, service from, Beginn, Zeit von, Datum von, début de période,
    date de début, fecha inicio, data inizio, starttijd, 시작일시, 開始日時, 开始时间]
  aliases: [from, start, von, start_ts, interval_start_utc, period_from, HourBeginning]
- attribute: dateObservedTo
  paraphrases: [interval end, end time, end date, period end, end of interval, to date,
    read end date, service to, Ende, Zeit bis, Datum bis, fin de période, date de fin, fecha fin,
    eindtijd, 종료일시, 終了日時, 结束时间]
  aliases: [to, end, bis, end_ts, interval_end_utc, period_to, until]
- attribute: dateEnergyMeteringStarted
  paraphrases: [metering start date, Zählbeginn]
  aliases: [TotalStartTime, last_reset]
- attribute: refPointOfInterest
  paraphrases: [point of interest, related place of interest]
  aliases: [POI, poi_id]
- attribute: dataDescriptor
  paraphrases: [data descriptor link, descriptor URI]
- attribute: refDevice
  entities: [WeatherObserved, AirQualityObserved]
  paraphrases: [station ID, station number, station identifier,
    device ID, Stationsnummer, Stationskennung,
    numéro de station,
    지점번호, 站号, 站点编号]
  aliases: [station, STN, stn_id, STATIONS_ID, WBAN, USAF, WMO ID, ICAO, Climate ID, NUM_POSTE, numer_sta,
    indicativo, idema, STAID, src_id, AQS Site ID, AirQualityStationEoICode, location_id, 지점, sensor_index,
    stid, IdSensore, station_abbr]
- attribute: name
  entities: [WeatherObserved, AirQualityObserved]
  paraphrases: [station name, site name, name of the station, monitoring site name, location name,
    Stationsname, nom de la station, nombre de la estación, nome stazione, nome da estação, 지점명, 측정소명,
    観測所名, 地点名, 站点名称]
  aliases: [NOM_USUEL, stn_name, STANAME, Local Site Name, nom site]
- attribute: temperature
  entities: [WeatherObserved, WeatherForecast, AirQualityObserved]
  paraphrases: [air temperature, ambient temperature,
    dry bulb temperature, temperature at 2 metres, mean temperature, average air temperature,
    daily mean temperature, hourly temperature, screen temperature, current temperature, Lufttemperatur,
    Temperatur, Tagesmitteltemperatur, température de l'air,
    température moyenne, temperatura, temperatura del aire, temperatura media, temperatura dell'aria,
    temperatura do ar bulbo seco, temperatuur, 기온, 평균기온, 気温, 平均気温,
    气温, 温度, lufttemperatur medel, ilman lämpötila, teplota vzduchu, температура воздуха, sıcaklık]
  aliases: [temp, T, TA, Tair, T2M, TAVG, tmean, TMP, tmpf, tmpc, temp_c, temp_f, temp_air, TT_TU, TT_10, TMK,
    TG, tas, temperature_2m, "2t", DryBulb, HourlyDryBulbTemperature, DBT, OAT, outTemp, Temp Out, T_out,
    Tamb, AirTC_Avg, tmed, tre200s0, ATMP, T_HR_AVG, T1H, TA_F, main.temp, Temp9am, Temp3pm, degC, avgtempC,
    TL]
- attribute: relativeHumidity
  entities: [WeatherObserved, WeatherForecast, AirQualityObserved]
  paraphrases: [humidity, air humidity, mean relative humidity,
    average humidity, relative humidity at 2 metres, percent humidity, relative Luftfeuchtigkeit, Luftfeuchte,
    relative Feuchte, humidité relative, humidité, humedad relativa, humedad, umidità relativa,
    umidade relativa do ar, relatieve vochtigheid, luchtvochtigheid, 습도, 상대습도, 평균 상대습도, 相対湿度,
    湿度, 相对湿度, luftfuktighet, wilgotność względna, влажность]
  aliases: [RH, RH2M, rhum, relh, hum, humid, rel_hum, RF_TU, RF_10, UPM, UG, HR, hrMedia, hurs, outHumidity,
    Out Hum, RH_out, HourlyRelativeHumidity, RH_HR_AVG, REH, ure200s0, Humidity9am, Humidity3pm, RHavg,
    main.humidity]
- attribute: windSpeed
  paraphrases: [wind velocity, mean wind speed, average wind speed, wind speed at 10 metres, sustained wind,
    speed of the wind, scalar wind speed, Windgeschwindigkeit, Windstärke, vitesse du vent,
    vitesse moyenne du vent, velocidad del viento, velocità del vento, velocidade do vento, windsnelheid,
    풍속, 평균 풍속, 風速, 平均風速, 风速, vindhastighet, tuulen nopeus, prędkość wiatru, скорость ветра]
  aliases: [wind, WS, WS10M, WS2M, WS50M, wspd, WDSP, AWND, sknt, sped, FF, FF_10, FFM, FG, FH, FM, wind_kph,
    wind_mph, windspeedmph, windspeedKmph, Wind Spd, WS_ms_Avg, sfcWind, si10, velmedia, wv, WSD, WSPM,
    HourlyWindSpeed, fkl010z0, wind_avg, WindSpeed9am]
- attribute: windDirection
  paraphrases: [wind bearing, direction of the wind, wind from direction, prevailing wind direction,
    mean wind direction, wind compass direction, dominant wind direction, wind angle, Windrichtung,
    direction du vent, dirección del viento, direzione del vento, direção do vento, windrichting, 풍향,
    최다풍향, 風向, 风向, vindriktning, kierunek wiatru, направление ветра]
  aliases: [WD, WD10M, wdir, winddir, drct, DD, DD_10, DDVEC, wind_degree, winddirDegree, HourlyWindDirection,
    VEC, cbwd, dkl010z0, wind cardinal, WindDir3pm, dv]
- attribute: precipitation
  paraphrases: [rainfall, rain, rain amount, total precipitation, daily rainfall, hourly rainfall,
    precipitation amount, precipitation depth, accumulated rain, precipitation sum,
    liquid precipitation depth, rain in the last hour, "24 hour rainfall", rain gauge total, Niederschlag,
    Niederschlagshöhe, Regenmenge, précipitations, hauteur de pluie, cumul de pluie, precipitación, lluvia,
    precipitazione, pioggia, precipitação total, chuva, neerslag, 강수량, 일강수량, 강우량, 降水量, 降雨量,
    nederbörd, nedbør, suma opadów, осадки]
  aliases: [PRCP, precip, prec, ppt, tp, pr, PRECTOTCORR, RR, RR1, rr24, RSK, R1, RWS_10, p01i, p01m, rain_1h,
    rain_3h, precip_mm, precip_in, dailyrainin, hourlyrainin, Rain_mm_Tot, HourlyPrecipitation, precipTotal,
    APCP, QPF, RN1, PCP, P_CALC, rre150z0, Lprecip depth, precip accum, rain rate, precipIntensity]
- attribute: atmosphericPressure
  paraphrases: [air pressure, barometric pressure, barometer, station pressure, sea level pressure, mean sea level
      pressure, surface pressure, pressure at station level, relative pressure, altimeter setting, ambient pressure,
    Luftdruck, pression atmosphérique, pression au niveau de la mer, pression station, presión atmosférica, presión,
    pressione atmosferica, pressão atmosférica, luchtdruk, 기압, 현지기압, 해면기압, 気圧, 海面気圧, 气压, lufttryck, ciśnienie atmosferyczne,
    атмосферное давление]
  aliases: [pres, press, baro, SLP, MSLP, msl, STP, PS, sp, QNH, QFE, QFF, pmer, PSTAT, PP_10, P0, BP_mbar, baromrelin,
    baromabsin, pressure_mb, pressure_hPa, Stn Press, HourlyStationPressure, Press_mm_hg, prestas0, AtmPres, Pressure9am,
    grnd_level, absolute pressure]
- attribute: pressure
  paraphrases: [air pressure, barometric pressure, barometer, station pressure, sea level pressure, mean sea level
      pressure, surface pressure, pressure at station level, relative pressure, altimeter setting, ambient pressure,
    Luftdruck, pression atmosphérique, pression au niveau de la mer, pression station, presión atmosférica, presión,
    pressione atmosferica, pressão atmosférica, luchtdruk, 기압, 현지기압, 해면기압, 気圧, 海面気圧, 气压, lufttryck, ciśnienie atmosferyczne,
    атмосферное давление]
  aliases: [pres, press, baro, SLP, MSLP, msl, STP, PS, sp, QNH, QFE, QFF, pmer, PSTAT, PP_10, P0, BP_mbar, baromrelin,
    baromabsin, pressure_mb, pressure_hPa, Stn Press, HourlyStationPressure, Press_mm_hg, prestas0, AtmPres, Pressure9am,
    grnd_level, absolute pressure]
- attribute: feelsLikeTemperature
  paraphrases: [apparent temperature, feels like, perceived temperature, real feel,
    gefühlte Temperatur, température ressentie, sensación térmica, gevoelstemperatuur,
    체감온도, 体感温度]
  aliases: [feelslike_c, FeelsLikeF, humidex, Hmdx, windchillf, HeatIndexC, appTemp, THW Index, feel]
- attribute: gustSpeed
  paraphrases: [wind gust, gusts, maximum gust speed, highest gust, gust at 10 metres, peak gust, ráfaga de viento,
    raffica, 阵风, byvind]
  aliases: [gust, GST, wpgt, FX, FXX, FXI, FX_10, WSF5, WSFG, windgustmph, gust_kph, WindGustKmph, Hi Speed, i10fg,
    raf10, racha, HourlyWindGustSpeed, Spd of Max Gust, peak_wind_gust, WS_max, vitesse des rafales]
- attribute: weatherType
  paraphrases: [weather, weather conditions, weather description, present weather, weather summary, conditions,
    weather code, condition text, weather phenomenon, Wetterzustand, Wetter, temps présent, estado del tiempo, condizioni
      meteo, 날씨, 天気, 天気概況, 天气现象]
  aliases: [wx, ww, wxcodes, coco, weather_main, weatherDesc, wx_phrase, summary, HourlyPresentWeatherType, symbol_code,
    icon, shortForecast, weather symbol, weerbeeld]
- attribute: visibility
  paraphrases: [horizontal visibility, visibility distance, visual range, Sichtweite, visibilité, visibilidad, visibilità,
    zicht, 視程, 能见度, видимость]
  aliases: [vis, VISIB, vsby, VV, vis_km, vis_miles, Hvis, HourlyVisibility, V_VV, 시정]
- attribute: uVIndexMax
  paraphrases: [UV index, ultraviolet index, maximum UV, daily peak UV index, indice UV, índice ultravioleta]
  aliases: [UV, UVI, uvHigh, ALLSKY_SFC_UV_INDEX, 紫外线指数]
- attribute: illuminance
  paraphrases: [light level, light intensity, brightness, ambient light, illumination, luminosity,
    Beleuchtungsstärke, Helligkeit, éclairement, luminosité, iluminancia, illuminamento, lichtsterkte,
    照度, 光照强度]
  aliases: [lux, light, lx, illum, GH illum, S1_Light, LDR]
- attribute: airQualityIndex
  paraphrases: [air pollution index, overall air quality index, daily AQI value, Luftqualitätsindex,
    indice de qualité de l'air, índice de calidad del aire, 통합대기환경지수, 空气质量指数]
  aliases: [AQI, us_aqi, european_aqi, CAQI, DAQI, AQHI, ICA, IQA, khaiValue, indice ATMO]
- attribute: dewPoint
  paraphrases: [dew point temperature, mean dew point, dewpoint at 2 metres,
    point de rosée, punto de rocío, punto di rugiada, dauwpunt, 露点温度,
    daggpunkt, точка росы]
  aliases: [dew, DEWP, dwpt, dwpf, dwpc, TD, Tdew, T2MDEW, d2m, DPT, temp_dew, Dew Pt, dewptf,
    HourlyDewPointTemperature, DewPointC, Tdewpoint, tpr]
- attribute: solarRadiation
  paraphrases: [global horizontal irradiance, global radiation, solar irradiance, global solar radiation,
    incoming shortwave radiation, shortwave radiation, surface solar radiation downwards, pyranometer reading,
    global irradiation, total horizontal radiation, daily global solar exposure, Globalstrahlung,
    Sonneneinstrahlung, rayonnement global, rayonnement solaire, radiación solar, irradiancia global,
    radiazione solare, radiação global, globale straling, 일사량, 일사, 太阳辐射, 总辐射, globalstrålning,
    солнечная радиация]
  aliases: [GHI, ALLSKY_SFC_SW_DWN, ssrd, rsds, SWDOWN, SW_IN, SWDR, srad, Solar Rad, SOLARAD, GloHorzRad,
    G(h), GS_10, FG_LBERG, GLO, SlrW_Avg, gre000z0, dw_solar, DSWRF, radiation, Hi Solar Rad, irradiance, Rs,
    insolation, 全天日射量]
- attribute: diffuseIrradiation
  paraphrases: [diffuse horizontal irradiance, diffuse radiation, diffuse sky radiation,
    scattered solar radiation, Diffusstrahlung, rayonnement diffus, radiación difusa, radiazione diffusa,
    산란일사량, 散乱日射量, 散射辐射]
  aliases: [DHI, DIF, DifHorzRad, Gd(h), ALLSKY_SFC_SW_DIFF, DS_10, FD_LBERG, SW_DIF, diffuse]
- attribute: directIrradiation
  paraphrases: [direct normal irradiance, direct radiation, direct solar radiation, Direktstrahlung, rayonnement
      direct, radiación directa, radiazione diretta, 직달일사량, 直達日射量, 直接辐射]
  aliases: [DNI, BNI, BHI, DirNormRad, Gb(n), ALLSKY_SFC_SW_DNI, fdir, direct_n, beam horizontal irradiance, beam
      irradiance]
- attribute: snowHeight
  paraphrases: [snow depth, snow on ground, depth of snow cover, snowpack depth, Schneehöhe, hauteur de neige,
    épaisseur de neige, espesor de nieve, altezza neve, sneeuwhoogte, 積雪の深さ, 最深積雪,
    积雪深度, snödjup, высота снежного покрова]
  aliases: [SNWD, SNDP, SHK_TAG, Snow on Grnd, ht_neige, SNODP, sde, HS]
- attribute: streamGauge
  paraphrases: [water level, river level, river stage, Pegelstand, Wasserstand, hauteur d'eau,
    nivel del río, livello idrometrico, 수위, 水位]
  aliases: [stage, gage_ht]
- attribute: pressureTendency
  paraphrases: [pressure trend, barometric tendency, Luftdrucktendenz, tendance barométrique,
    tendencia de la presión, 기압 변화 경향]
  aliases: [PTDY, tend, HourlyPressureTendency, bar trend, cod_tend, three hour pressure change]
- attribute: airTemperatureTSA.maxOverTime
  paraphrases: [highest temperature, high temperature, daytime high, Höchsttemperatur, Tagesmaximum der Lufttemperatur,
    température maximale, temperatura máxima, temperatura massima, maximumtemperatuur, 最高気温, максимальная температура]
  aliases: [TMAX, TX, TXK, T2M_MAX, temp_max, MaxTemp, maxtempC, temperature_2m_max, tasmax, Hi Temp, tempHigh,
    TMX, mx2t, T_DAILY_MAX, 最高气温]
- attribute: dayMaximum.temperature
  paraphrases: [highest temperature, high temperature, daytime high, Höchsttemperatur, Tagesmaximum der Lufttemperatur,
    température maximale, temperatura máxima, temperatura massima, maximumtemperatuur, 最高気温, максимальная температура]
  aliases: [TMAX, TX, TXK, T2M_MAX, temp_max, MaxTemp, maxtempC, temperature_2m_max, tasmax, Hi Temp, tempHigh,
    TMX, mx2t, T_DAILY_MAX, 最高气温]
- attribute: airTemperatureTSA.minOverTime
  paraphrases: [lowest temperature, low temperature, overnight low, Tiefsttemperatur, Tagesminimum der Lufttemperatur,
    température minimale, temperatura mínima, temperatura minima giornaliera, minimumtemperatuur, 最低気温, 最低气温, минимальная
      температура]
  aliases: [TMIN, TN, TNK, T2M_MIN, temp_min, MinTemp, mintempC, temperature_2m_min, tasmin, Low Temp, tempLow,
    TMN, mn2t, T_DAILY_MIN, daily minimum air temperature]
- attribute: dayMinimum.temperature
  paraphrases: [lowest temperature, low temperature, overnight low, Tiefsttemperatur, Tagesminimum der Lufttemperatur,
    température minimale, temperatura mínima, temperatura minima giornaliera, minimumtemperatuur, 最低気温, 最低气温, минимальная
      температура]
  aliases: [TMIN, TN, TNK, T2M_MIN, temp_min, MinTemp, mintempC, temperature_2m_min, tasmin, Low Temp, tempLow,
    TMN, mn2t, T_DAILY_MIN, daily minimum air temperature]
- attribute: airTemperatureTSA
  paraphrases: []
  aliases: [air temperature aggregates, temperature summary over the period]
- attribute: airQualityIndexForecast
  paraphrases: [predicted air quality index, expected AQI, AQI forecast]
- attribute: airTemperatureForecast
  paraphrases: [predicted air temperature, forecast temperature, expected temperature, 예상 기온]
- attribute: precipitationForecast
  paraphrases: [predicted rainfall, forecast rain, expected precipitation, 예상 강수량]
- attribute: relativeHumidityForecast
  paraphrases: [predicted humidity, forecast humidity, expected relative humidity]
- attribute: aqiMajorPollutant
  paraphrases: [dominant pollutant, primary pollutant, 首要污染物]
  aliases: [dominentpol]
- attribute: aqiMajorPollutantForecast
  paraphrases: [predicted dominant pollutant, expected main pollutant, forecast primary pollutant]
- attribute: dayMaximum.relativeHumidity
  paraphrases: [maximum humidity, highest relative humidity, humedad máxima]
  aliases: [RHmax]
- attribute: dayMinimum.relativeHumidity
  aliases: [RHmin, lowest relative humidity, humedad mínima]
- attribute: dayMaximum.feelLikesTemperature
  paraphrases: [maximum apparent temperature, highest feels like temperature]
  aliases: [feelslikemax, apparentTemperatureHigh]
- attribute: dayMinimum.feelLikesTemperature
  paraphrases: [minimum apparent temperature, lowest feels like temperature]
  aliases: [feelslikemin, apparentTemperatureLow]
- attribute: precipitationProbability
  paraphrases: [chance of rain, probability of precipitation, rain probability, chance of showers,
    likelihood of rain, Regenwahrscheinlichkeit, Niederschlagswahrscheinlichkeit, probabilité de pluie,
    probabilidad de precipitación, probabilità di pioggia, 강수확률, 降水確率, 降水概率]
  aliases: [PoP, precipprob, daily_chance_of_rain, pop12, prob_precip]
- attribute: dateIssued
  paraphrases: [issue time, forecast issued at,
    publication time, Ausgabezeit, date d'émission, 발표시각,
    発表時刻, 发布时间]
  aliases: [base_date, base_time, init_time, run, reftime, generatedAt, tmFc, forecast origin, analysis time]
- attribute: dateRetrieved
  paraphrases: [retrieval time, downloaded at, fetched at, time of query]
  aliases: [scraped_at]
- attribute: validFrom
  paraphrases: [start time, period start,
    forecast start, gültig ab, début de validité]
  aliases: [time, date, datetime, timestamp, dt, dt_txt, fcstDate, fcstTime, time_epoch, Datum, fecha]
- attribute: validTo
  paraphrases: [valid until, end time, period end, forecast end, gültig bis, fin de validité,
    válido hasta]
  aliases: [expires]
- attribute: validity
  paraphrases: [validity period, valid interval, Gültigkeitszeitraum, période de validité]
- attribute: relativeHumidity
  entities: [WeatherObserved]
  paraphrases: []
  aliases: [RHmax, RHmin]
- entities: [WeatherObserved]
  decoys: [chance of rain, probability of precipitation, indoor temperature, inside humidity, In Temp,
    tempinf, humidityin, PM2.5, PM10, ozone, CO2]
- attribute: name
  entities: [WeatherForecast]
  paraphrases: [location name, place name]
- entities: [WeatherForecast]
  decoys: [dew point, dewpoint_2m, solar radiation, shortwave radiation, GHI, DNI, DHI, snow depth, lead time,
    forecast horizon, forecast step, ensemble member, model name, chance of snow, thunderstorm probability,
    will it rain, grid x, grid y, nx, ny, forecast error, period number]
- entities: [WeatherObserved, WeatherForecast, AirQualityObserved]
  decoys: [cloud cover, total cloud cover, low cloud cover, high clouds, cloudiness, opaque sky cover,
    cloud base height, ceiling height, cloud type, sky condition, clouds_all, tcc, CLOUD_AMT, skyc1, skyl1,
    oktas, Bedeckungsgrad, Bewölkung, nébulosité, nubosidad, nuvolosità, bewolking, 전운량, 중하층운량, 운형,
    雲量, 云量, Cloud9am, sunshine duration, sunshine hours, hours of bright sunshine, tsun, SDK, SD_10,
    Sonnenscheindauer, durée d'insolation, horas de sol, zonneschijnduur, 일조시간, 日照時間, 日照时数,
    daylight duration, soil temperature, soil temperature at 10 cm, soil moisture, volumetric soil water,
    ground temperature, grass minimum temperature, surface temperature, skin temperature,
    road surface temperature, sea surface temperature, water temperature, Bodentemperatur, Erdbodentemperatur,
    température du sol, temperatura del suelo, 지면온도, 지중온도, 地温, stl1, skt, SST, WTMP, TGK, T10N,
    SOIL_TEMP_5, GWETTOP, wet bulb temperature, wet bulb globe temperature, T2MWET, HourlyWetBulbTemperature,
    Feuchttemperatur, potential temperature, Tpot, temperature range, T2M_RANGE, temperature anomaly,
    departure from normal, normal temperature, record high, record low, temperature standard deviation,
    vapour pressure, saturation vapor pressure, vapor pressure deficit, VPD, VPmax, VPact, VPM, Dampfdruck,
    tension de vapeur, 증기압, 蒸気圧, specific humidity, absolute humidity, mixing ratio, QV2M, air density,
    precipitable water, evaporation, evapotranspiration, reference evapotranspiration, ET0, EV24, PET,
    Verdunstung, 증발량, leaf wetness, snowfall, new snow, snow water equivalent, snowfall amount, Neuschnee,
    降雪量, days since last snowfall, precipitation type, precipitation duration, precipitation hours,
    Niederschlagsform, RSKF, rain indicator, RainTomorrow, number of rain days, 강수 계속시간, hail, fog,
    thunder, frost days, FRSHTT, WT01, lightning strike count, lightning distance, u component of wind,
    v component of wind, u10, v10, wind run, wind direction standard deviation, wind speed std,
    time of maximum gust, time of maximum temperature, time of minimum temperature, hour of minimum humidity,
    horatmax, horatmin, horaracha, TXH, TNH, FXH, 최고기온 시각, 최저기온 시각, wind samples,
    turbulence intensity, heating degree days, cooling degree days, growing degree days, HDD, CDD,
    Heat Deg Days, Gradtagzahl, sunrise, sunset, moon phase, moonrise, moon illumination, is day,
    solar zenith angle, solar azimuth, sun elevation, extraterrestrial radiation, ETR, ETRN,
    top of atmosphere irradiance, clear sky GHI, clearsky DNI, clearsky DHI, CLRSKY_SFC_SW_DWN,
    clearness index, longwave radiation, horizontal infrared radiation, downward thermal radiation,
    ALLSKY_SFC_LW_DWN, IR(h), strd, net radiation, reflected shortwave, SW_OUT,
    photosynthetically active radiation, PAR, albedo, zenith luminance, aerosol optical depth, AOD,
    latent heat flux, sensible heat flux, boundary layer height, CAPE, geopotential height, freezing level,
    runoff, wave height, wave period, WVHT, tide, elevation, altitude, station elevation,
    height above sea level, Stationshöhe, altitud, 해발고도, 標高, temperature flag, temperature quality code,
    Max Temp Flag, precipitation flag, PRCP_ATTRIBUTES, TEMP_ATTRIBUTES, wind speed quality,
    wind direction flag, pressure flag, dew point source, humidity uncertainty, GHI source, GHI uncertainty,
    DNI source, DHI uncert, dry bulb source, RHum source, Wspd uncert, visibility flag, QN_9, QN_3, eor,
    Qualitätsniveau, 기온 QC플래그, 풍속 QC플래그, 品質情報, 均質番号, report type, raw METAR, fill flag,
    logger battery voltage, BattV, panel temperature of logger, ISS reception, archive interval]
- attribute: temperature
  entities: [IndoorEnvironmentObserved]
  paraphrases: [room temperature, indoor temperature, indoor air temperature, zone temperature,
    inside temperature, space temperature, zone air temperature, living room temperature, bedroom temperature,
    kitchen temperature, air temperature, ambient temperature, Raumtemperatur, Innentemperatur, Temperatur,
    température intérieure, température ambiante, temperatura interior, temperatura, temperatura interna,
    kamertemperatuur, 실내온도, 온도, 室温, 室内温度, inomhustemperatur]
  aliases: [temp, T, Ta, Tin, T_room, T1, T2, temp_c, ZNT, ZAT, S1_Temp, tempinf, indoor_temp, Tint, RmTmp,
    binnentemperatuur]
- attribute: relativeHumidity
  entities: [IndoorEnvironmentObserved]
  paraphrases: [humidity, indoor humidity, room humidity, zone humidity,
    bathroom humidity, Raumluftfeuchte, Luftfeuchtigkeit, humidité intérieure, humedad relativa, umidità,
    umidade, luchtvochtigheid, 실내습도, 습도, 湿度, 室内湿度]
  aliases: [RH, hum, RH_1, RH_2, RH_in, humid, rF, HR, humidityin]
- attribute: peopleCount
  paraphrases: [occupancy, number of occupants, occupant count, people in the room, head count,
    persons present, room occupancy count, Personenanzahl, nombre d'occupants, número de personas, 재실인원,
    在室人数]
  aliases: [occ, n_people, pax, occupants]
- attribute: sensorHeight
  paraphrases: [mounting height, height above floor, measurement height, Messhöhe, 설치 높이]
- attribute: sensorPlacement
  paraphrases: [sensor position, mounting position, position in the room, 센서 설치 위치]
- attribute: refPointOfInterest
  entities: [IndoorEnvironmentObserved]
  aliases: [room, room ID, zone ID, room number]
- entities: [IndoorEnvironmentObserved]
  decoys: [outdoor temperature, outside humidity, T_out, RH_out, Außentemperatur, température extérieure,
    외기온도, temperature setpoint, heating setpoint, cooling setpoint, Solltemperatur, 설정온도,
    supply air temperature, return air temperature, discharge air temp, mixed air temperature,
    radiant temperature, globe temperature, wall surface temperature, dew point, humidity ratio,
    absolute humidity, air velocity, supply air flow, damper position, valve position, fan speed, HVAC mode,
    thermostat mode, window open, door state, motion, PIR, noise level, sound level, 소음, TVOC, VOC index,
    formaldehyde, HCHO, radon, PM2.5, PM10, 미세먼지, carbon monoxide, smoke, LPG, gas resistance, IAQ score,
    PMV, PPD, thermal sensation, thermal preference, clothing insulation, metabolic rate, CO2 slope,
    CO2 setpoint, battery, battery voltage, RSSI, link quality, appliances energy, lighting energy, plug load,
    wind speed, solar radiation, rain, visibility, floor level, room area]
- attribute: co2
  paraphrases: [CO2 concentration, carbon dioxide concentration, CO2 level, indoor CO2, room CO2,
    Kohlendioxid, CO2-Gehalt, dioxyde de carbone, dióxido de carbono, anidride carbonica, kooldioxide,
    이산화탄소, 二酸化炭素濃度, 二氧化碳]
  aliases: [co2_ppm, eCO2, S5_CO2, CO2 avg, zone_co2, scd30_co2]
- attribute: refDevice
  entities: [IndoorEnvironmentObserved, DeviceMeasurement, Battery]
  paraphrases: [device ID, sensor identifier, node ID,
    sensor number, Sensorkennung, identifiant du capteur, ID del sensor, 장치 번호]
  aliases: [sensor, device, devEUI, mote id, dev_id, MAC, entity_id]
- attribute: pm25
  paraphrases: [PM2.5 concentration, particles under 2.5 microns,
    daily mean PM2.5, "Feinstaub PM2,5",
    pył zawieszony PM2.5]
  aliases: [PM2.5, pm2_5_atm, pm2.5_cf_1, pm25Value, pm25_avg, SDS_P2, P2, MP2.5, FINE]
- attribute: pm10
  paraphrases: [PM10 concentration, particles under 10 microns,
    Feinstaub PM10, particules PM10, partículas PM10, polveri sottili PM10,
    pył zawieszony PM10]
  aliases: [pm10_0_atm, pm10Value, pm10_avg, SDS_P1, P1, RSPM, MP10]
- attribute: pm1
  paraphrases: [PM1 concentration, particles under 1 micron]
  aliases: [pm1_0_atm]
- attribute: pm4
  paraphrases: [PM4 concentration, particles under 4 microns]
  aliases: [PM4.0]
- attribute: no2
  paraphrases: [nitrogen dioxide concentration, NO2 concentration, Stickstoffdioxid, dioxyde d'azote,
    dióxido de nitrógeno, stikstofdioxide, 이산화질소, 二氧化氮]
  aliases: [NO2(GT), NO2 Mean, no2Value, no2_ppb, NO_2]
- attribute: 'no'
  paraphrases: [NO concentration, Stickstoffmonoxid, monoxyde d'azote, monóxido de nitrógeno, 一酸化窒素]
  aliases: [no_ppb, no_ugm3, nitric oxide, 일산화질소]
- attribute: nox
  paraphrases: [oxides of nitrogen, nitrogen oxides as nitrogen dioxide, Stickoxide, oxydes d'azote,
    óxidos de nitrógeno, ossidi di azoto, 窒素酸化物, 氮氧化物]
  aliases: [NOx(GT), NOXasNO2, nox_ppb]
- attribute: o3
  paraphrases: [ozone concentration, ground level ozone, "8 hour ozone", Ozon, ozono, ozônio, 오존, オゾン,
    臭氧]
  aliases: [O3 Mean, o3Value, o3_8h, O_3, o3_ppb, Ox]
- attribute: so2
  paraphrases: [sulfur dioxide, SO2 concentration, Schwefeldioxid, dióxido de azufre,
    biossido di zolfo, 아황산가스, 二酸化硫黄, 二氧化硫]
  aliases: [SO2 Mean, so2Value, SO_2, so2_ppb]
- attribute: co
  paraphrases: [carbon monoxide concentration, CO concentration, Kohlenmonoxid, monoxyde de carbone,
    monóxido de carbono, monossido di carbonio, 일산화탄소]
  aliases: [CO(GT), CO Mean, coValue, co_ppm, co_8h]
- attribute: c6h6
  paraphrases: [benzene concentration, Benzol, benzène, benceno, 벤젠, 苯]
  aliases: [C6H6(GT), BEN]
- attribute: as
  paraphrases: [arsenic concentration, Arsen, arsénico]
  aliases: [As in PM10, 비소]
- attribute: cd
  paraphrases: [cadmium concentration, cadmio]
  aliases: [Cd in PM10, 카드뮴]
- attribute: ni
  paraphrases: [nickel concentration, níquel, 니켈]
  aliases: [Ni in PM10]
- attribute: pb
  paraphrases: [lead concentration]
  aliases: [Pb in PM10, Blei]
- attribute: sh2
  paraphrases: [hydrogen sulfide, Schwefelwasserstoff, sulfuro de hidrógeno, 황화수소, 硫化氢]
  aliases: [H2S]
- attribute: tsp
  paraphrases: [total suspended particulates, suspended particulate matter]
  aliases: [SPM, PTS]
- attribute: tpc
  paraphrases: [particle number concentration, total number of particles, Partikelanzahl]
  aliases: [PNC]
- attribute: volatileOrganicCompoundsTotal
  paraphrases: [volatile organic compounds, flüchtige organische Verbindungen,
    composés organiques volatils, 총휘발성유기화합물, 总挥发性有机物]
  aliases: [TVOC, VOC, COV, tvoc_ppb]
- attribute: airQualityLevel
  paraphrases: [air quality rating, pollution level, qualificatif de l'air, calidad del aire, 空气质量等级]
  aliases: [AQI_Bucket, khaiGrade, lib_qual, 대기질 등급]
- attribute: coLevel
  paraphrases: [carbon monoxide rating, qualitative CO level, CO grade]
- attribute: charge
  paraphrases: [monitor charging voltage, input voltage, supply voltage]
- attribute: reliability
  paraphrases: [data reliability]
- attribute: typeofLocation
  paraphrases: [location type]
  aliases: [sampling environment]
- attribute: refWeatherObserved
  paraphrases: [linked weather observation, weather record ID]
- entities: [AirQualityObserved]
  decoys: [ammonia, NH3, toluene, TOL, xylene, ethylbenzene, methane, CH4, non-methane hydrocarbons, NMHC,
    total hydrocarbons, black carbon, benzo(a)pyrene, formaldehyde, mercury, sulfate, nitrate, pollen, radon,
    noise, dew point, DEWP, solar radiation, UV index, visibility, wind gust, pollutant, parameter name,
    parameter code, pollutant standard, POC, method code, method name, sample duration, observation count,
    percent complete, "1st max hour", event type, exceedances, limit value, averaging period, validity,
    verification, PM10 status, NO2 flag, ozone unit, CBSA code, station type, traffic volume,
    sensor resistance, PT08.S1, durP1, ratioP2, uptime, RSSI]
- attribute: refDevice
  entities: [ACMeasurement, ThreePhaseAcMeasurement, SmartMeteringObservation]
  paraphrases: [device ID,
    Messlokation,
    identifiant du compteur, matricola contatore, número do medidor,
    계량기번호, 계기번호, メーター番号, 电表编号]
  aliases: [meter, MPAN, MPRN, NMI, CUPS, PRM, PDL, POD, EAN, ESIID, LCLid, MSN, mtr_no, equipment_id, dataid,
    household ID, GSRN]
- attribute: refTargetDevice
  paraphrases: [metered appliance, 측정 대상 설비]
  aliases: [appliance, circuit, feeder, appliance name]
- attribute: totalActiveEnergyImport
  paraphrases: [energy consumption, electricity consumption, electricity usage, energy used, consumption,
    active energy, total active energy, cumulative energy, delivered energy, energy purchased,
    interval consumption, half hourly consumption, daily consumption, total energy,
    electricity delivered tariff 1, electricity delivered tariff 2, Stromverbrauch, Verbrauch, Zählerstand,
    Wirkenergie Bezug, Bezug, consommation, énergie active soutirée, consumo, consumo eléctrico,
    energía activa importada, energia attiva prelevata, consumo de energia, energia ativa, verbruik, 전력사용량,
    사용량, 유효전력량, 수전 전력량, 使用電力量, 買電電力量, 用电量, 正向有功电能, forbrug, zużycie energii, energia pobrana,
    потребление электроэнергии]
  aliases: [kWh, Wh, energy, 1.8.0, 1.8.1, 1.8.2, '1-0:1.8.0', A+, EA+, Import kWh, kWh del, KWH/hh, kwh_total,
    Usage_kWh, energy_sum, E_import, Ea_imp, TotWhImp, AE_kWh, Consumo_kWh, EAST, HCHC, HCHP, Import T1 kWh,
    Import T2 kWh, electricity_delivered_1, total_act, aenergy.total, ENERGY.Total, today_energy, add_ele, EPI,
    ImpEp, total_power_import_kwh, 'Electricity:Facility', grid import, index heures pleines, Netzbezug,
    afname, meterstand, import register, kulutus, general supply, meter reading, levering, förbrukning, usage,
    consommation électrique]
- attribute: totalActiveEnergyExport
  paraphrases: [exported energy, grid export, feed-in energy, energy fed into the grid, returned energy,
    energy sold, received energy, solar export, electricity returned tariff 1, electricity returned tariff 2,
    Wirkenergie Lieferung, energía exportada, energía vertida, excedentes, energia attiva immessa,
    energia injetada, 역송 전력량, 売電電力量, energia oddana]
  aliases: [2.8.0, 2.8.1, 2.8.2, '1-0:2.8.0', A-, EA-, Export kWh, kWh rec, E_export, Ea_exp, TotWhExp, AS_kWh,
    EAIT, Export T1 kWh, Export T2 kWh, electricity_returned_2, total_act_ret, EPE, ExpEp,
    total_power_export_kwh, teruglevering, énergie injectée, injectie, surplus energy, injection, 反向有功电能,
    reverse active energy, Einspeisung, Netzeinspeisung, 上网电量, export register]
- attribute: totalReactiveEnergyImport
  paraphrases: [reactive energy, imported reactive energy, reactive energy consumption, lagging reactive energy,
    forward reactive energy, énergie réactive, energía reactiva]
  aliases: [kVArh, 3.8.0, 5.8.0, Import kVArh, kvarh del, Er_imp, TotVArhImp, ERQ1, Lagging_Current_Reactive.Power_kVarh,
    energia reattiva, 지상 무효전력량, inductive reactive energy, 무효전력량, 正向无功电能, Blindenergie Bezug]
- attribute: totalReactiveEnergyExport
  paraphrases: [exported reactive energy, leading reactive energy, Blindenergie Lieferung]
  aliases: [4.8.0, 8.8.0, Export kVArh, kvarh rec, Er_exp, TotVArhExp, reverse reactive energy, énergie réactive
      fournie, 反向无功电能, capacitive reactive energy]
- attribute: totalApparentEnergyImport
  paraphrases: [apparent energy, imported apparent energy, Scheinenergie, énergie apparente, energía aparente,
    피상전력량]
  aliases: [kVAh, "9.8.0", TotVAhImp]
- attribute: totalApparentEnergyExport
  paraphrases: [exported apparent energy]
  aliases: [10.8.0, TotVAhExp, Export kVAh, apparent energy returned, Scheinenergie Lieferung]
- attribute: totalActivePower
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [power, real power, total power, total real power, global active power, total system power,
    instantaneous power, power draw, mains power, average power, whole house power, sum of active power,
    Leistung, Wirkleistung, Wirkleistung gesamt, Momentanleistung, puissance, puissance active totale,
    potencia activa, potencia, potenza attiva, potência ativa, vermogen, actueel vermogen, 순시전력, 소비전력, 有効電力,
    瞬時電力, 总有功功率, 功率, effekt, активная мощность]
  aliases: [P, kW, W, watts, Ptot, Psum, P_total, kW_total, Pavg, 1.7.0, 2.7.0, 16.7.0, apower,
    total_act_power, cur_power, active_power_w, electricity_currently_delivered, power_delivered,
    PowerReal_P_Sum, mains, aggregate, W3Ph, use, moc czynna, three phase active power, puissance active,
    aggregate power, 유효전력]
- attribute: totalReactivePower
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [total system reactive power, Blindleistung, Blindleistung gesamt, puissance réactive,
    potencia reactiva, potenza reattiva, potência reativa, 무효전력, 無効電力, 总无功功率, moc bierna]
  aliases: [Q, kVAr, var, Qtot, Qsum, Q_total, "3.7.0", "4.7.0", PowerReactive_Q_Sum,
    three phase reactive power]
- attribute: totalApparentPower
  paraphrases: [total system apparent power, three phase apparent power, sum of apparent power,
    Scheinleistung, puissance apparente, potencia aparente, potenza apparente, 피상전력, 皮相電力, 总视在功率]
  aliases: [S, kVA, VA, Stot, Ssum, S_total, "9.7.0", PAPP, SINSTS, total_aprt_power]
- attribute: totalPowerFactor
  paraphrases: [overall power factor, system power factor, average power factor, lagging power factor,
    leading power factor, Leistungsfaktor, facteur de puissance, factor de potencia, fattore di potenza,
    fator de potência, 역률, 力率, 总功率因数]
  aliases: [PF, PFtot, PF_avg, PF_sys, "13.7.0", FP]
- attribute: totalDisplacementPowerFactor
  paraphrases: [overall displacement factor]
  aliases: [cos phi, DPF, cosφ, total cos phi]
- attribute: phaseType
  entities: [ACMeasurement]
  paraphrases: [single or three phase, phase configuration]
- attribute: frequency
  paraphrases: [grid frequency, line frequency, mains frequency, supply frequency, AC frequency, Netzfrequenz,
    Frequenz, fréquence, frecuencia, frequenza, 주파수, 周波数, 电网频率]
  aliases: [Hz, freq, F, Fac, "14.7.0", GridMs.Hz]
- attribute: phaseVoltage
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [voltage, mains voltage, RMS voltage,
    grid voltage, Spannung, tension, tensión, voltaje, tensione, 電圧, 电压]
  aliases: [V, U, Vrms, Urms, volts, VLN, Vln_avg, cur_voltage]
- attribute: current
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [electric current, RMS current, line current, load current, amperage, average current,
    total current, global intensity, Strom, Stromstärke, intensité, courant, corriente, intensidad, corrente,
    stroom, 전류, 電流, 电流, ток]
  aliases: [I, Irms, amps, Iavg, IINST, cur_current]
- attribute: current.N
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [neutral current, Neutralleiterstrom, courant de neutre,
    零线电流]
  aliases: [I_N, n_current, "91.7.0"]
- attribute: phaseToPhaseVoltage
  paraphrases: [line to line voltage, average line to line voltage]
  aliases: [VLL, Vll_avg, ULL, tensión entre fases, 선간전압, 线电压]
- attribute: phaseToPhaseVoltage.L12
  aliases: [U12, V12, Vab, Uab, V_RS, VRY, PPVphAB, line voltage AB, Spannung L1-L2, AB线电压, voltage L1-L2, voltage
      between phases A and B]
- attribute: phaseToPhaseVoltage.L23
  aliases: [U23, V23, Vbc, Ubc, V_ST, VYB, PPVphBC, voltage L2-L3, line voltage BC, Spannung L2-L3, BC线电压]
- attribute: phaseToPhaseVoltage.L31
  paraphrases: [voltage L3-L1, Spannung L3-L1]
  aliases: [U31, V31, Vca, Uca, V_TR, VBR, PPVphCA]
- attribute: thdVoltage
  paraphrases: [voltage harmonic distortion, Oberschwingungsgehalt Spannung, 전압 고조파 왜형률]
  aliases: [THDU, THDV, VTHD]
- attribute: thdCurrent
  paraphrases: [current harmonic distortion]
  aliases: [THDI, ITHD]
- attribute: thdVoltage.L1
  paraphrases: [voltage THD phase A, voltage harmonic distortion L1]
  aliases: [THD_U1, THDV1]
- attribute: thdVoltage.L2
  paraphrases: [voltage THD phase B, voltage harmonic distortion L2]
  aliases: [THD_U2, THDV2]
- attribute: thdVoltage.L3
  paraphrases: [voltage THD phase C, voltage harmonic distortion L3]
  aliases: [THD_U3, THDV3]
- attribute: thdCurrent.L1
  paraphrases: [current THD phase A, current harmonic distortion L1]
  aliases: [THD_I1, THDA1]
- attribute: thdCurrent.L2
  paraphrases: [current THD phase B, current harmonic distortion L2]
  aliases: [THD_I2, THDA2]
- attribute: thdCurrent.L3
  paraphrases: [current THD phase C, current harmonic distortion L3]
  aliases: [THD_I3, THDA3]
- attribute: apparentPower.L1
  paraphrases: [apparent power phase A, phase 1 volt amps, Scheinleistung L1, potencia aparente fase 1]
  aliases: [S1, S_L1, kVA_A, A_aprt_power, SINSTS1]
- attribute: apparentPower.L2
  paraphrases: [apparent power phase B, phase 2 volt amps, Scheinleistung L2, potencia aparente fase 2]
  aliases: [S2, S_L2, kVA_B, B_aprt_power, SINSTS2]
- attribute: apparentPower.L3
  paraphrases: [apparent power phase C, phase 3 volt amps, Scheinleistung L3, potencia aparente fase 3]
  aliases: [S3, S_L3, kVA_C, C_aprt_power, SINSTS3]
- attribute: displacementPowerFactor.L1
  paraphrases: [displacement factor L1]
  aliases: [cosphi1, DPF_A, cos phi phase A]
- attribute: displacementPowerFactor.L2
  paraphrases: [cos phi phase B, displacement factor L2]
  aliases: [cosphi2, DPF_B]
- attribute: displacementPowerFactor.L3
  paraphrases: [cos phi phase C, displacement factor L3]
  aliases: [cosphi3, DPF_C]
- attribute: activeEnergyImport.L1
  paraphrases: [energy consumed phase A, import energy L1, phase 1 active energy, Wirkenergie Bezug L1,
    A相有功电能]
  aliases: [kWh_L1, A_total_act_energy, TotWhImpPhA, "21.8.0"]
- attribute: activeEnergyImport.L2
  paraphrases: [energy consumed phase B, import energy L2, phase 2 active energy, Wirkenergie Bezug L2,
    B相有功电能]
  aliases: [kWh_L2, B_total_act_energy, TotWhImpPhB, "41.8.0"]
- attribute: activeEnergyImport.L3
  paraphrases: [energy consumed phase C, import energy L3, phase 3 active energy, Wirkenergie Bezug L3,
    C相有功电能]
  aliases: [kWh_L3, C_total_act_energy, TotWhImpPhC, "61.8.0"]
- attribute: activeEnergyExport.L1
  paraphrases: [energy returned phase A, export energy L1]
  aliases: [A_total_act_ret_energy, TotWhExpPhA, 22.8.0, Einspeisung L1]
- attribute: activeEnergyExport.L2
  paraphrases: [energy returned phase B, export energy L2, Einspeisung L2]
  aliases: [B_total_act_ret_energy, TotWhExpPhB, "42.8.0"]
- attribute: activeEnergyExport.L3
  paraphrases: [energy returned phase C, export energy L3, Einspeisung L3]
  aliases: [C_total_act_ret_energy, TotWhExpPhC, "62.8.0"]
- attribute: reactiveEnergyImport.L1
  paraphrases: [imported reactive energy phase A, lagging reactive energy L1]
  aliases: [kVArh_L1]
- attribute: reactiveEnergyImport.L2
  paraphrases: [imported reactive energy phase B, lagging reactive energy L2]
  aliases: [kVArh_L2]
- attribute: reactiveEnergyImport.L3
  paraphrases: [imported reactive energy phase C, lagging reactive energy L3]
  aliases: [kVArh_L3]
- attribute: reactiveEnergyExport.L1
  paraphrases: [exported reactive energy phase A, leading reactive energy L1]
  aliases: [kVArh_exp_L1]
- attribute: reactiveEnergyExport.L2
  paraphrases: [exported reactive energy phase B, leading reactive energy L2]
  aliases: [kVArh_exp_L2]
- attribute: reactiveEnergyExport.L3
  paraphrases: [exported reactive energy phase C, leading reactive energy L3]
  aliases: [kVArh_exp_L3]
- attribute: apparentEnergyImport.L1
  paraphrases: [apparent energy phase A]
  aliases: [kVAh_L1]
- attribute: apparentEnergyImport.L2
  paraphrases: [apparent energy phase B]
  aliases: [kVAh_L2]
- attribute: apparentEnergyImport.L3
  paraphrases: [apparent energy phase C]
  aliases: [kVAh_L3]
- attribute: apparentEnergyExport.L1
  paraphrases: [exported apparent energy phase A]
  aliases: [kVAh_exp_L1]
- attribute: apparentEnergyExport.L2
  paraphrases: [exported apparent energy phase B]
  aliases: [kVAh_exp_L2]
- attribute: apparentEnergyExport.L3
  paraphrases: [exported apparent energy phase C]
  aliases: [kVAh_exp_L3]
- attribute: activePower.L1
  paraphrases: [active power phase A, phase 1 power, real power L1, power phase R, Wirkleistung L1,
    puissance phase 1, potencia activa fase 1, vermogen fase 1, R상 유효전력, A相有功功率]
  aliases: [P1, P_L1, kW_A, A_act_power, WphA, "21.7.0", power_delivered_l1, Pac1]
- attribute: activePower.L2
  paraphrases: [active power phase B, phase 2 power, real power L2, power phase S, Wirkleistung L2,
    puissance phase 2, potencia activa fase 2, vermogen fase 2, S상 유효전력, B相有功功率]
  aliases: [P2, P_L2, kW_B, B_act_power, WphB, "41.7.0", power_delivered_l2, Pac2]
- attribute: activePower.L3
  paraphrases: [active power phase C, phase 3 power, real power L3, power phase T, Wirkleistung L3,
    puissance phase 3, potencia activa fase 3, vermogen fase 3, T상 유효전력, C相有功功率]
  aliases: [P3, P_L3, kW_C, C_act_power, WphC, "61.7.0", power_delivered_l3, Pac3]
- attribute: reactivePower.L1
  paraphrases: [reactive power phase A, phase 1 reactive power, Blindleistung L1, potencia reactiva fase 1,
    A相无功功率]
  aliases: [Q1, Q_L1, kVAr_A, VARphA]
- attribute: reactivePower.L2
  paraphrases: [reactive power phase B, phase 2 reactive power, Blindleistung L2, potencia reactiva fase 2,
    B相无功功率]
  aliases: [Q2, Q_L2, kVAr_B, VARphB]
- attribute: reactivePower.L3
  paraphrases: [reactive power phase C, phase 3 reactive power, Blindleistung L3, potencia reactiva fase 3,
    C相无功功率]
  aliases: [Q3, Q_L3, kVAr_C, VARphC]
- attribute: phaseVoltage.L1
  paraphrases: [voltage phase A, voltage L1, phase 1 line to neutral volts, voltage A-N, R phase voltage,
    Spannung L1, tension phase 1, tensión fase R, tensione fase 1, R상 전압, A相电压]
  aliases: [V1, U1, U_L1, Van, UL1N, PhVphA, "32.7.0", URMS1, Vac1]
- attribute: phaseVoltage.L2
  paraphrases: [voltage phase B, voltage L2, phase 2 line to neutral volts, voltage B-N, S phase voltage,
    Spannung L2, tension phase 2, tensión fase S, tensione fase 2, S상 전압, B相电压]
  aliases: [V2, U2, U_L2, Vb, Vbn, UL2N, PhVphB, "52.7.0", URMS2, Vac2]
- attribute: phaseVoltage.L3
  paraphrases: [voltage phase C, voltage L3, phase 3 line to neutral volts, voltage C-N, T phase voltage,
    Spannung L3, tension phase 3, tensión fase T, tensione fase 3, T상 전압, C相电压]
  aliases: [V3, U3, U_L3, Vc, Vcn, UL3N, PhVphC, "72.7.0", URMS3, Vac3]
- attribute: powerFactor.L1
  paraphrases: [power factor phase A, phase 1 power factor, Leistungsfaktor L1, factor de potencia fase 1,
    A相功率因数]
  aliases: [PF1, PF_L1, A_pf]
- attribute: powerFactor.L2
  paraphrases: [power factor phase B, phase 2 power factor, Leistungsfaktor L2, factor de potencia fase 2,
    B相功率因数]
  aliases: [PF2, PF_L2, B_pf]
- attribute: powerFactor.L3
  paraphrases: [power factor phase C, phase 3 power factor, Leistungsfaktor L3, factor de potencia fase 3,
    C相功率因数]
  aliases: [PF3, PF_L3, C_pf]
- attribute: current.L1
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [current phase A, phase 1 current, line 1 amps, R phase current, Strom L1, courant phase 1,
    corriente fase R, corrente fase 1, R상 전류, A相电流]
  aliases: [I1, I_L1, Ia, AphA, "31.7.0", IRMS1, A_current]
- attribute: current.L2
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [current phase B, phase 2 current, line 2 amps, S phase current, Strom L2, courant phase 2,
    corriente fase S, corrente fase 2, S상 전류, B相电流]
  aliases: [I2, I_L2, Ib, AphB, "51.7.0", IRMS2, B_current]
- attribute: current.L3
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  paraphrases: [current phase C, phase 3 current, line 3 amps, T phase current, Strom L3, courant phase 3,
    corriente fase T, corrente fase 3, T상 전류, C相电流]
  aliases: [I3, I_L3, Ic, AphC, "71.7.0", IRMS3, C_current]
- entities: [ACMeasurement, ThreePhaseAcMeasurement]
  decoys: [maximum demand, peak demand, max demand time, demand maximum, billing demand, contracted power,
    subscribed power, puissance souscrite, potencia contratada, 계약전력, 최대수요전력, 最大需量, "1.6.0",
    load factor, phase angle, voltage angle, voltage unbalance, current imbalance, crest factor, flicker, Pst,
    "3rd harmonic", "5th harmonic voltage", phase sequence, voltage sags, voltage swells, power failure count,
    long power failures, CT ratio, PT ratio, DC voltage, DC current, leakage current, relay state,
    switch status, breaker position, overpower, device temperature, WiFi signal, gas consumption,
    gas meter reading, gas delivered, Gasverbrauch, water consumption, heat energy, steam, chilled water,
    solar generation, PV production, battery state of charge, load forecast, load type, run hours,
    pulse count, energy std, energy count, DSMR version]
- entities: [ACMeasurement, ThreePhaseAcMeasurement, SmartMeteringObservation]
  decoys: [cost, total cost, estimated cost, unit price, unit rate, price per kWh, standing charge, tariff,
    tariff indicator, rate class, tariff period, time of use band, spot price, bill amount, Kosten,
    Arbeitspreis, Tarif, prix, coste, importe, 전기요금, 電気料金, 电费, CO2 emissions, carbon intensity,
    account number, customer name, customer class, number of customers, number of meters, Acorn group,
    stdorToU, read type, estimated reading, reading quality, Metodo_obtencion, meter multiplier,
    register code, channel number, interval length, settlement period, outdoor temperature, temperature,
    humidity, wind speed, heating degree days, floor area, sector]
- attribute: totalConsumption
  paraphrases: [consumption, usage, meter reading, cumulative consumption, energy consumption,
    heat consumption, electricity consumption, total usage, quantity consumed,
    register reading, Verbrauch, Zählerstand, Wärmeverbrauch, consommation, consumo,
    lectura, verbruik, 사용량, 검침값, 使用量, 用量]
  aliases: [kWh, therms, reading, energy, CCF, index]
- attribute: peakConsumption
  paraphrases: [on-peak usage, peak hours energy, high tariff consumption, Hochtarif Verbrauch, consommation heures
      pleines, consumo punta, verbruik normaaltarief, 최대부하 사용량, 峰电量]
  aliases: [HT, HP, peak kWh, day units, F1, day rate consumption]
- attribute: offPeakConsumption
  paraphrases: [off-peak usage, Niedertarif Verbrauch, consumo valle, verbruik daltarief]
  aliases: [NT, HC, off peak kWh, night units, F3, low tariff consumption, consommation heures creuses, 경부하 사용량,
    谷电量]
- attribute: meterType
  paraphrases: [type of meter, Zählerart, type de compteur, tipo de contador, 계량기 종류]
  aliases: [commodity, Sparte, medium, utility type]
- attribute: powerFactor
  entities: [SmartMeteringObservation]
  paraphrases: [average power factor, Leistungsfaktor, factor de potencia, 역률]
  aliases: [PF, cos phi]
- attribute: image
  paraphrases: [photo, meter photo, picture URL]
- attribute: entityVersion
  paraphrases: [specification version, data model version]
- entities: [SmartMeteringObservation]
  decoys: [voltage, current, frequency, reactive power, maximum demand, peak demand, exported energy,
    calorific value, flow temperature, return temperature]
- entities: [ThreePhaseAcMeasurement, SmartMeteringObservation, WaterConsumptionObserved,
    GreenEnergyMeasurement]
  decoys: [timestamp, date, time, reading date, date time, Datum, fecha, 일시]
- attribute: waterConsumption
  paraphrases: [water usage, water use, water meter reading, volume consumed, cumulative volume,
    total volume, billed volume, water volume, usage in gallons,
    daily water consumption, Wasserverbrauch, consommation d'eau, volume consommé,
    consumo de agua, consumo idrico, consumo de água, waterverbruik, 수도 사용량, 급수량, 水道使用量,
    用水量, zużycie wody]
  aliases: [HCF, CCF, m3, kgal, gallons, liters, volume, index, totalizer, usage, total_m3]
- attribute: maxFlow
  paraphrases: [maximum flow rate, peak flow, highest flow, Maximaldurchfluss, débit maximal, caudal máximo,
    최대 유량]
  aliases: [Qmax]
- attribute: minFlow
  paraphrases: [minimum flow rate, minimum night flow, lowest flow, Mindestdurchfluss, débit minimal,
    caudal mínimo, 최소 유량]
  aliases: [Qmin, MNF]
- attribute: alarmStopsLeaks
  paraphrases: [leak detected, leak alert, suspected leak, intermittent leak, Leckagealarm]
  aliases: [leak, leak flag, alarma de fuga, alarme fuite]
- attribute: alarmTamper
  paraphrases: [tamper alert, tampering detected]
  aliases: [tamper]
- attribute: alarmWaterQuality
  paraphrases: [backflow detected]
  aliases: [backflow]
- attribute: alarmFlowPersistence
  paraphrases: [continuous flow alarm, continuous use alert, Dauerdurchfluss Alarm]
- attribute: alarmInProgress
  paraphrases: [active alarm, alarm present, alarme en cours]
- attribute: acquisitionStageFailure
  paraphrases: [sensor pickup failure, measurement fault]
- attribute: moduleTampered
  paraphrases: [module removed]
  aliases: [radio module detached]
- attribute: persistenceFlowDuration
  paraphrases: [duration of continuous flow, continuous flow time, leak duration]
- attribute: waterType
  paraphrases: [kind of water, Wasserart, type d'eau]
- entities: [WaterConsumptionObserved]
  decoys: [water charges, sewer charges, bill amount, water rate, account number, customer class, meter size,
    meter diameter, water pressure, water temperature, pH, turbidity, chlorine, battery life, signal strength,
    days in billing period, number of connections, population served, per capita use, household size,
    estimated read, read type, service start date, service end date, rainfall, property type, pressure zone,
    water loss, 수도요금]
- attribute: year
  paraphrases: [billing year, calendar year, fiscal year, reporting year, Jahr, année, año, anno, ano, jaar,
    연도, 年度, 年份]
  aliases: [yr, FY, YYYY]
- attribute: month
  paraphrases: [billing month, calendar month, revenue month, month name, Monat, mois, mes, mese, maand, 월,
    月份]
  aliases: [mon, MM, 사용년월]
- attribute: consumptionPoint
  paraphrases: [supply point, point of delivery, punto de suministro, punto di prelievo]
  aliases: [CUPS, POD, PDL, MPAN, account number, meter ID, EAN, point de livraison, unidade consumidora,
    service point ID, Verbrauchsstelle]
- attribute: energyConsumedAndCost.energyConsumed.value
  paraphrases: [consumption, billed usage, electricity consumption,
    electricity use, heating oil use, Verbrauch, consommation, consumo,
    consumo fatturato, verbruik, 사용량, 使用量, 用电量]
  aliases: [kWh, therms, usage, MMBtu, total kWh]
- attribute: energyConsumedAndCost.totalCost.value
  paraphrases: [bill amount, amount due, energy cost, electricity cost, invoice total, total charges, Rechnungsbetrag,
    dépense, valor da fatura, 청구금액, 請求金額]
  aliases: [cost, amount, spend, KWH Charges, expenditure, importo, total cost, Kosten, 요금, montant TTC, 电费, gas
      cost, importe, coste total]
- attribute: energyConsumedAndCost.totalCost.currency
  paraphrases: [currency code, Währung, devise, moneda]
- attribute: energyConsumedAndCost.energyConsumed.measurementUnit
  paraphrases: [consumption unit, usage units]
  aliases: [UOM]
- attribute: energyConsumedAndCost.energyType
  paraphrases: [type of energy, type d'énergie, tipo de energía]
  aliases: [fuel, fluide, utility type]
- attribute: energyConsumedAndCost.supplyName
  paraphrases: [name of the supply]
- entities: [ConsumptionCost]
  decoys: [invoice number, bill ID, due date, payment date, payment status, days billed, rate class, tariff,
    unit price, price per kWh, VAT rate, late fee, previous balance, peak demand, billed demand, power factor,
    funding source, cost centre, GL code, estimated bill, floor area, emissions, degree days, bill analyzed,
    meter scope, service start date, service end date]
- attribute: code
  paraphrases: [internal code, supply point code, código de suministro]
  aliases: [CUPS, POD, PDL, MPAN, site code]
- attribute: consumptionPointCategory
  paraphrases: []
  aliases: [type of supply point, tipo de suministro, usage category]
- attribute: name
  entities: [ConsumptionPoint]
  paraphrases: [site name, facility name, nombre del suministro]
  aliases: [supply point name]
- entities: [ConsumptionPoint]
  decoys: [contracted power, tariff, supplier, annual consumption, contract end date, voltage level,
    distributor]
- attribute: activePower
  entities: [PhotovoltaicMeasurement]
  paraphrases: &activePower-paraphrases [AC power, PV power, power output, AC output power,
    inverter output power, generated power, instantaneous power, average power,
    power, real power, PV-Leistung, AC-Leistung, Leistung,
    Wirkleistung, puissance produite, puissance, potencia generada, potencia activa, potenza prodotta,
    potência, vermogen, 발전출력, 인버터 출력, 発電電力, 交流功率, 发电功率, 有功功率]
  aliases: &activePower-aliases [Pac, P, kW, W, ac_power_kw, Ppv, pv_kw, GridMs.TotW, InvPAC_kW_Avg, solar_w,
    Pout, powerOut, outputPower]
- attribute: totalActivePower
  entities: [SolarEnergy]
  paraphrases: *activePower-paraphrases
  aliases: *activePower-aliases
- attribute: activePower
  entities: [PhotovoltaicMeasurement]
  aliases: [DC power, Pdc, generation, production, generation_mw, pv_estimate]
- attribute: current
  entities: [PhotovoltaicMeasurement]
  paraphrases: [output current, AC current, PV current, array current, inverter current, Strom, courant,
    corriente, corrente, 출력전류, 电流]
  aliases: [Iac, I, amps, Ipv, DC current, Idc, string current]
- attribute: temperature
  entities: [PhotovoltaicMeasurement]
  paraphrases: [module temperature, panel temperature, back of module temperature, PV temperature,
    array temperature, Modultemperatur, température du module, temperatura del panel, temperatura moduli, 모듈온도,
    パネル温度, 组件温度]
  aliases: [Tmod, Tcell, T_pv, module_temp_1, TmpMdul, temp, cell temperature]
- attribute: reactivePower
  entities: [PhotovoltaicMeasurement]
  paraphrases: [inverter reactive power, AC reactive power, Blindleistung, potencia reactiva, 무효전력,
    无功功率]
  aliases: [Qac, Q, kVAr]
- attribute: nominalPeakPowerGeneration
  paraphrases: [installed capacity, peak power,
    potencia pico,
    potenza di picco, 설비용량]
  aliases: [kWp, Wp, capacity_mwp, kWc]
- attribute: refPhotovoltaicDevice
  paraphrases: []
  aliases: [system_id, SOURCE_KEY, ss_id, inverter, inv_no, SN]
- entities: [PhotovoltaicMeasurement]
  decoys: [daily yield, total yield, energy today, lifetime energy, E-Total, E-Day, Tagesertrag, Gesamtertrag,
    누적발전량, 累计发电量, AC voltage, grid voltage, Vac, grid frequency, Fac, power factor,
    inverter temperature, heat sink temperature]
- attribute: name
  entities: [PhotovoltaicMeasurement, SolarEnergy]
  paraphrases: [plant name, system name, site name, Anlagenname, nom de la centrale, 발전소명, 电站名称]
- entities: [PhotovoltaicMeasurement, SolarEnergy]
  decoys: [DC voltage, PV voltage, string voltage, MPPT voltage, DC bus voltage, Vdc, Udc, Vpv1, Upv2,
    DC-Spannung, tension DC, 직류전압, 直流电压, irradiance, plane of array irradiance, POA, irradiation, GHI,
    solar radiation, Einstrahlung, irradiancia, 경사면 일사량, 수평면 일사량, 辐照度, wind speed,
    wind direction, humidity, cloud cover, rainfall, air pressure, sun height, performance ratio,
    specific yield, efficiency, inverter efficiency, capacity factor, availability, soiling ratio,
    insulation resistance, Riso, leakage current, operating hours, feed-in time, tilt, azimuth, orientation,
    tracker angle, self-consumption, self-sufficiency, house consumption, load power, grid import,
    energy purchased, Eigenverbrauch, Netzbezug, Verbrauch, autoconsumo, battery charge, battery SOC,
    battery power, CO2 avoided, trees planted, revenue, savings, feed-in tariff, expected yield,
    day-ahead forecast, lower confidence limit, peak time, weather condition, curtailment]
- attribute: energyGenerated
  paraphrases: [energy produced, generation, production, daily yield, PV yield, daily production,
    electricity generated, monthly generation, Ertrag, Tagesertrag, Erzeugung, Stromerzeugung,
    énergie produite, production solaire, energía generada, producción, energia prodotta, geração, opwek,
    opbrengst, 발전량, 금일 발전량, 태양광 발전량, 発電量, 発電電力量, 日发电量, produktion, produkcja energii]
  aliases: [E-Day, E-Today, Eac_today, kWh, Wh, yield, energy, DaySum, gen_kwh, generation_wh,
    Solar Generation kWh, interval energy, AC energy, energy today]
- attribute: totalEnergyGenerated
  paraphrases: [lifetime energy, total yield, cumulative generation, cumulative energy produced,
    generation meter reading, total production to date, Gesamtertrag,
    Zählerstand Erzeugung, production cumulée, energía total acumulada, energia totale prodotta,
    totale opbrengst, 누적발전량, 積算発電量, 累计发电量]
  aliases: [E-Total, Eac_total, TotWhOut, whLifetime, cum_kwh]
- attribute: maxSolarPowerMeasure
  paraphrases: [maximum solar power,
    Spitzenleistung, potencia máxima, 설비용량]
  aliases: [kWp, Pmax]
- attribute: voltage
  entities: [SolarEnergy]
  paraphrases: [grid voltage, voltaje, 电压]
  aliases: [Vac, Uac, V, volts, Netzspannung, 전압, AC voltage, Spannung, tension]
- attribute: current
  entities: [SolarEnergy]
  paraphrases: [AC current, output current, Strom, corriente, 전류, 电流]
  aliases: [Iac, I, amps]
- attribute: phaseCurrent.L1
  paraphrases: [grid current L1]
  aliases: [Iac1, Ia, current phase A]
- attribute: phaseCurrent.L2
  paraphrases: [current phase B, grid current L2]
  aliases: [Iac2, Ib, S상 전류]
- attribute: phaseCurrent.L3
  paraphrases: [current phase C, grid current L3, T상 전류]
  aliases: [Iac3, Ic]
- attribute: totalReactivePower
  entities: [SolarEnergy]
  paraphrases: [overall reactive power, Blindleistung, 무효전력, 无功功率]
  aliases: [Qac, Q, kVAr, AC reactive power]
- attribute: powerFactor
  entities: [SolarEnergy]
  paraphrases: [inverter power factor, Leistungsfaktor, 역률]
  aliases: [PF, cos phi]
- attribute: id
  entities: [SolarEnergy]
  aliases: [system ID, plant ID, site ID, inverter ID, SOURCE_KEY]
- entities: [SolarEnergy]
  decoys: [module temperature, ambient temperature, inverter temperature, temperature, Modultemperatur,
    모듈온도, inverter status, error code, exported energy, energy used]
- attribute: inverterStatus
  paraphrases: [inverter state, inverter fault status, état de l'onduleur, estado del inversor, 인버터 상태, 逆变器状态]
  aliases: [inv_status, inverter operating mode, Wechselrichterstatus]
- attribute: inverterStatus
  entities: [PhotovoltaicMeasurement]
  aliases: [status, operating state, status code, work mode]
- attribute: manufacturerName
  paraphrases: &manufacturerName-paraphrases [manufacturer, maker, made by, manufacturing company, producer,
    Hersteller, fabricant, fabricante, produttore, fabrikant, 제조사, メーカー, 制造商, 生产厂家]
  aliases: &manufacturerName-aliases [mfr, mfg, make, OEM, vendor, company]
- attribute: hasManufacturer
  paraphrases: *manufacturerName-paraphrases
  aliases: *manufacturerName-aliases
- attribute: modelName
  paraphrases: &modelName-paraphrases [model, model number, model designation, product name,
    product model, Modell, Typenbezeichnung, modèle, modelo, modello, 모델명, 型式, 型号]
  aliases: [model_no, part number, SKU, mdl]
- attribute: hasModel
  paraphrases: *modelName-paraphrases
  aliases: [model_no, part number, SKU, mdl]
- attribute: hasManufacturer
  aliases: [brand, brand name, marque, marca]
- attribute: id
  entities: [Boiler, Chiller, Pump]
  paraphrases: [asset ID, asset number]
  aliases: [tag, mark, ENERGY STAR Unique ID, equipment tag, 설비번호, 设备编号]
- attribute: name
  entities: [Boiler, Chiller, Pump]
  paraphrases: [equipment name, asset name, unit name, Bezeichnung, 설비명, 设备名称]
- attribute: brandName
  paraphrases: [brand, trade name, trademark, Marke, marque, marca, 브랜드, 品牌]
- attribute: serialNumber
  paraphrases: [serial, manufacturer serial number, Seriennummer, numéro de série, número de serie,
    numero di serie, 일련번호, 序列号]
  aliases: [SN, serial_no]
- attribute: documentation
  paraphrases: [data sheet link, manual, technical documents, Datenblatt]
- attribute: dateLastReported
  paraphrases: &dateLastReported-paraphrases [last seen, last report time, last communication, last contact,
    last data received, last reading time, letzte Meldung, dernière communication, última conexión,
    최종 수신 일시]
  aliases: [last_heard, lastActivityTime, last_uplink]
- attribute: dateLastValueReported
  paraphrases: *dateLastReported-paraphrases
  aliases: [last_heard, lastActivityTime, last_uplink]
- attribute: installationMode
  paraphrases: [mounting type, mounting method, installation type, Montageart, 설치 방식]
- attribute: installationCondition
  paraphrases: [environmental conditions, site conditions]
  aliases: [suitable environments]
- attribute: possibilityOfUse
  paraphrases: [fixed or portable use]
- attribute: typeOfUse
  paraphrases: [indoor or outdoor use]
- attribute: application
  paraphrases: [intended application, field of application, Anwendungsbereich]
- attribute: protectionIP
  paraphrases: [IP rating, ingress protection, junction box IP class]
  aliases: [IP, IP code, NEMA rating, degree of protection, enclosure rating, indice de protection, 防护等级]
- attribute: NominalPower
  paraphrases: [rated power, nameplate power, Nennleistung, puissance nominale, potencia nominal, potenza nominale,
    정격출력]
  aliases: [Wp, Pnom, Nameplate Pmax, watts, Wc, 公称最大出力, module power, power rating]
- attribute: moduleSTC.Pmax
  paraphrases: [maximum power at STC, power at maximum power point, maximum power, potencia máxima, 최대출력, 最大功率]
  aliases: [Pmax, Pmpp, Pmp, STC, P_mp_ref, STC power rating]
- attribute: moduleSTC.Isc
  paraphrases: [short circuit current, short circuit current at STC,
    courant de court-circuit]
  aliases: [Isc, I_sc_ref, Isco, Nameplate Isc, Icc]
- attribute: moduleSTC.Uoc
  paraphrases: [open circuit voltage, open circuit voltage at STC, Leerlaufspannung,
    tension en circuit ouvert, tensión de circuito abierto, 개방전압, 開放電圧, 开路电压]
  aliases: [Voc, Uoc, V_oc_ref, Voco, Nameplate Voc]
- attribute: moduleSTC.Impp
  paraphrases: [current at maximum power point, maximum power current, optimum operating current,
    corriente de máxima potencia, 최대출력 동작전류, 最佳工作电流]
  aliases: [Imp, Impp, I_mp_ref, Impo, Nameplate Ipmax, Ipm]
- attribute: moduleSTC.Umpp
  paraphrases: [voltage at maximum power point, maximum power voltage, tensión de máxima potencia, 최대출력 동작전압, 最佳工作电压]
  aliases: [Vmp, Vmpp, Umpp, V_mp_ref, Vmpo, Nameplate Vpmax, Vpm, optimum operating voltage]
- attribute: moduleNOCT.Pmax
  paraphrases: [maximum power at NOCT, power at NMOT]
  aliases: [Pmpp_NOCT]
- attribute: moduleNOCT.Isc
  paraphrases: []
  aliases: [Isc_NOCT, Isc NMOT]
- attribute: moduleNOCT.Uoc
  paraphrases: [open circuit voltage at NOCT]
  aliases: [Voc_NOCT, Voc NMOT]
- attribute: moduleNOCT.Impp
  paraphrases: [maximum power current at NOCT]
  aliases: [Imp_NOCT, IPmax NOCT]
- attribute: moduleNOCT.Umpp
  paraphrases: []
  aliases: [Vmp_NOCT, VPmax NOCT]
- attribute: cellOperatingTemperature
  paraphrases: [nominal operating cell temperature,
    Zellbetriebstemperatur]
  aliases: [NOCT, T_NOCT, NMOT, Average NOCT, TONC]
- attribute: temperatureCoefficient.Pmax
  paraphrases: [temperature coefficient of power, power temperature coefficient, Temperaturkoeffizient Leistung]
  aliases: [gamma_r, gamma_pmp, γPmax, Tk Pmpp, muPmpp, 출력 온도계수, 功率温度系数]
- attribute: temperatureCoefficient.Isc
  paraphrases: [Temperaturkoeffizient Isc]
  aliases: [alpha_sc, αIsc, Aisc, muISC, temperature coefficient of short circuit current]
- attribute: temperatureCoefficient.Uoc
  paraphrases: [temperature coefficient of open circuit voltage, voltage temperature coefficient,
    Temperaturkoeffizient Uoc]
  aliases: [beta_oc, βVoc, Bvoco, muVoc]
- attribute: cellType
  paraphrases: [cell technology, cell material, Zelltyp, type de cellule,
    tipo de célula, 셀 종류, 电池片类型]
  aliases: [technology, material, tech, mono or poly]
- attribute: moduleNbCells
  paraphrases: [cells per module, cells in series, cell count, Zellenanzahl, nombre de cellules,
    número de células, 셀 수, 电池片数量]
  aliases: [N_s, Ncels, cells]
- attribute: PanelNbModules
  paraphrases: [module count, modules per panel, quantity of modules, Modulanzahl, 모듈 수]
- attribute: moduleYieldRate
  entities: [PhotovoltaicDevice]
  paraphrases: [efficiency, panel efficiency, conversion efficiency, Modulwirkungsgrad, rendement du module,
    eficiencia del módulo, 모듈 효율, 组件效率]
  aliases: [eff, eta]
- attribute: moduleDimension
  paraphrases: [module dimensions, module size, dimensions, Abmessungen, 组件尺寸]
  aliases: [L x W x H]
- attribute: moduleDimension.length
  paraphrases: [module length, longueur]
  aliases: [length, height]
- attribute: moduleDimension.width
  paraphrases: [module width, Breite, largeur]
  aliases: [width]
- attribute: moduleDimension.thickness
  paraphrases: [module thickness, frame depth, Dicke]
  aliases: [thickness]
- attribute: cellDimension
  paraphrases: [cell size, Zellgröße]
- attribute: panelDimension
  paraphrases: [overall panel size, size of the assembled panel]
- attribute: panelWeight
  paraphrases: [weight, module weight, mass, Gewicht, poids, peso, 重量]
- attribute: areaWeight
  paraphrases: [weight per square metre, weight per area, Flächengewicht]
- attribute: MaximumSystemVoltage
  paraphrases: [max system voltage, permitted system voltage, maximale Systemspannung,
    tensión máxima del sistema, 最大系统电压]
  aliases: [Vsys, VMaxIEC]
- attribute: MaxPressureLoad
  paraphrases: [maximum static load, mechanical load rating, mechanische Belastbarkeit]
- attribute: MaxPressureLoad.snow
  paraphrases: [snow load, Schneelast]
  aliases: [front side load]
- attribute: MaxPressureLoad.wind
  paraphrases: [wind load, Windlast]
  aliases: [rear side load]
- attribute: MaxPressureLoad.hail
  paraphrases: [hail resistance]
  aliases: [hail impact test]
- attribute: panelOperatingTemperature
  paraphrases: [operating temperature range, minimum operating temperature, maximum operating temperature,
    Betriebstemperatur, 工作温度]
- attribute: panelLifetime
  paraphrases: [service life, expected lifespan, Lebensdauer, vida útil, durée de vie]
- attribute: panelYieldCurve
  paraphrases: [degradation curve]
- attribute: performanceLowIrradiance
  paraphrases: [low light performance, Schwachlichtverhalten]
  aliases: [relative efficiency at 200 W/m2]
- attribute: fireClass
  paraphrases: [fire rating, fire safety class, Brandklasse]
- attribute: applicationClass
  paraphrases: [Anwendungsklasse]
  aliases: [module safety class, IEC 61730 class]
- attribute: nTCClass
  paraphrases: [NTC rating, negative thermal coefficient]
- attribute: pTCClass
  paraphrases: [positive thermal coefficient, positive temperature coefficient of resistance]
- entities: [PhotovoltaicDevice]
  decoys: [module area, A_c, area, bifacial, bifaciality, BIPV, PTC rating, PTC, series resistance,
    shunt resistance, R_s, R_sh_ref, a_ref, I_L_ref, I_o_ref, diode ideality factor, Adjust, fill factor,
    parallel strings, N_p, bypass diodes, series fuse rating, power tolerance, frame colour, glass thickness,
    backsheet, connector type, cable length, product warranty, price, price per watt, certification,
    listing date, library version, country of manufacture, modules per pallet, A0, B1, C4, DTC, Mbvoc, IXO,
    FD]
- attribute: nominalPowerAC
  paraphrases: [rated AC power, rated output power, AC power rating, nominal output,
    AC-Nennleistung, puissance nominale AC, potencia nominal de salida, 정격 출력, 额定输出功率]
  aliases: [Paco, Pac_nom, "Pac,r", rated power, PNomConv]
- attribute: nominalPowerDC
  paraphrases: [rated DC power, DC-Nennleistung]
  aliases: [Pdco, Pdc_nom, Pdcmax]
- attribute: maxOutputPowerAC
  paraphrases: [maximum AC power, peak output power,
    potencia máxima de salida, 最大输出功率]
  aliases: [Pacmax, Smax, max VA]
- attribute: nominalVoltageAC
  paraphrases: [rated AC voltage, nominal output voltage, AC voltage, AC-Nennspannung, tension nominale AC]
  aliases: [Vac, Uac, Vac_nom, 额定电网电压]
- attribute: nominalVoltageDC
  paraphrases: [rated DC voltage, nominal input voltage, DC-Nennspannung, tensión nominal CC]
  aliases: [Vdco, Vdc_nom, Voltage Nominal]
- attribute: nominalAmpereAC
  paraphrases: [rated AC current, rated output current, AC-Nennstrom, 额定输出电流]
  aliases: [Iac_nom]
- attribute: nominalAmpereDC
  paraphrases: [rated DC current, DC-Nennstrom]
  aliases: [Idc_nom, rated input current]
- attribute: nominalFrequencyAC
  paraphrases: [rated grid frequency, output frequency, 额定频率]
  aliases: [frequency, fac]
- attribute: nominalFrequencyDC
  paraphrases: [rated DC side frequency, nominal input frequency]
- attribute: operatingVoltageDC
  paraphrases: [DC voltage range, input voltage range]
- attribute: operatingVoltageDC.max
  paraphrases: [maximum DC voltage, maximum input voltage, maximale Eingangsspannung, 最大输入电压]
  aliases: [Vdcmax, VAbsMax, Voltage Maximum]
- attribute: operatingVoltageDC.min
  paraphrases: [minimum DC voltage, minimum input voltage]
  aliases: [Vdcmin, Voltage Minimum]
- attribute: operatingAmpereDC.max
  paraphrases: [maximum DC current]
  aliases: [Idcmax, maximum input current]
- attribute: operatingAmpereAC.max
  paraphrases: [maximum AC current, maximum output current, maximaler Ausgangsstrom]
  aliases: [Iacmax]
- attribute: operatingVoltageAC
  paraphrases: [AC voltage range, grid voltage range, output voltage range]
- attribute: operatingFrequencyAC
  paraphrases: [grid frequency range, output frequency range]
- attribute: operatingFrequencyDC
  paraphrases: [DC side frequency range, input frequency limits]
- attribute: mPPTPVVoltageDC
  paraphrases: [MPP voltage window, MPP tracking range, MPP-Spannungsbereich, plage de tension MPPT,
    MPPT电压范围]
- attribute: mPPTPVVoltageDC.min
  paraphrases: [minimum MPPT voltage, lower MPP voltage]
  aliases: [Mppt_low, VMppMin]
- attribute: mPPTPVVoltageDC.max
  paraphrases: [maximum MPPT voltage, upper MPP voltage]
  aliases: [Mppt_high, VMppMax]
- attribute: startingVoltageDC
  paraphrases: [start-up voltage, start voltage, turn-on voltage, Startspannung, tensión de arranque,
    启动电压]
  aliases: [Vstart]
- attribute: maxInputCurrentParallelAssembly
  paraphrases: [max current with parallel inputs]
  aliases: [maximum combined input current]
- attribute: nbMPPTrackersDC
  paraphrases: [number of MPPTs, MPPT count, independent MPP inputs, Anzahl MPP-Tracker, MPPT数量]
  aliases: [NbMPPT]
- attribute: nbInputParallelDC
  paraphrases: [DC input count, number of string inputs, Anzahl DC-Eingänge]
- attribute: moduleYieldRate.eta
  paraphrases: [maximum efficiency, maximaler Wirkungsgrad, rendement maximal, 最大效率]
  aliases: [EfficMax, eta_max, efficiency]
- attribute: moduleYieldRate.euro
  paraphrases: [European weighted efficiency, Euro efficiency, europäischer Wirkungsgrad]
  aliases: [EfficEuro, CEC efficiency]
- attribute: self-consumption
  paraphrases: [night time power consumption, night tare loss, standby consumption, Eigenverbrauch Nacht,
    consumo nocturno]
  aliases: [Pnt, night loss]
- attribute: supplyPhaseNb
  paraphrases: [feed-in phases, phase count, Einspeisephasen, nombre de phases]
- attribute: phaseType
  entities: [InverterDevice]
  paraphrases: [single or three phase, phase configuration]
  aliases: [grid connection type]
- attribute: powerFactorAC
  paraphrases: [adjustable power factor, power factor at rated power, Leistungsfaktor]
  aliases: [cos phi, PF]
- attribute: coolingSystem
  paraphrases: [cooling method, cooling concept, Kühlung, refroidissement, 冷却方式]
- attribute: noiseLevel
  paraphrases: [noise emission, acoustic noise, sound level, 噪音]
- attribute: operatingTemperature
  paraphrases: [minimum operating temperature, maximum operating temperature, Betriebstemperaturbereich, 工作温度范围]
  aliases: [ambient temperature range]
- attribute: operatingAirHumidity
  paraphrases: [permissible relative humidity, humidity range, zulässige Luftfeuchte]
- attribute: dimension
  paraphrases: [dimensions, Abmessungen, 尺寸]
  aliases: [W x H x D, width, height, depth, housing size]
- attribute: weight
  paraphrases: [mass, net weight, Gewicht, poids, peso, 重量]
- attribute: topology
  paraphrases: [inverter topology]
- attribute: overVoltageCategory
  paraphrases: [surge category, Überspannungskategorie]
  aliases: [OVC]
- attribute: protectionClassSLK
  paraphrases: [protective class, insulation class, Schutzklasse]
- attribute: protectionIK
  paraphrases: [impact resistance]
- entities: [InverterDevice]
  decoys: [C0, C1, C2, C3, Pso, CEC_Date, CEC_Type, listing date, certification, UL 1741, grid support,
    built-in meter, warranty, price, display, communication interface, maximum altitude,
    total harmonic distortion, DC switch, arc fault protection, firmware version, battery type, microinverter,
    "efficiency at 10% load"]
- attribute: stateOfCharge
  paraphrases: [battery state of charge, charge level, remaining charge, relative state of charge, Ladezustand,
    Ladestand, stato di carica]
  aliases: [SOC, soc_pct, batt_soc, RSOC, USOC, BMS SOC, SoE, battery percentage, laadtoestand, 배터리 잔량, 蓄電残量,
    荷电状态, estado de carga, percent charged]
- attribute: stateOfHealth
  paraphrases: [battery health, health percentage, Gesundheitszustand, état de santé,
    estado de salud, 健康状态]
  aliases: [SOH, soh_pct, BMS SOH]
- attribute: deepOfDischarge
  paraphrases: [discharge depth, Entladetiefe, profondeur de décharge, profundidad de descarga, 방전심도,
    放电深度]
  aliases: [DOD]
- attribute: batteryLevel
  entities: [StorageBatteryMeasurement]
  paraphrases: [battery fill level]
  aliases: [fraction of full battery]
- attribute: activePower
  entities: [StorageBatteryMeasurement]
  paraphrases: [discharge power, power, Ladeleistung, Entladeleistung, puissance batterie,
    potencia de la batería, 충방전 전력, 充放电功率]
  aliases: [Pbat, P_batt, batt_kw, P, ESS power, kW, charging power, Batterieleistung]
- attribute: reactivePower
  entities: [StorageBatteryMeasurement]
  paraphrases: [battery reactive power, converter reactive power, Blindleistung, 무효전력]
  aliases: [Q, kVAr]
- attribute: current
  entities: [StorageBatteryMeasurement]
  paraphrases: [battery current, charge current, discharge current, pack current, measured current,
    Strom, courant batterie, corriente de batería, 배터리 전류, 电池电流]
  aliases: [Ibat, I, amps, I_batt, Current_measured, I/mA]
- attribute: temperature
  entities: [StorageBatteryMeasurement]
  paraphrases: [battery temperature, cell temperature, measured temperature, Batterietemperatur, température batterie,
    temperatura de la batería, 배터리 온도, 电池温度]
  aliases: [Tbat, temp, T, batt_temp, Temperature_measured, Aux_Temperature, maximum cell temperature]
- attribute: openCircuitVoltage
  paraphrases: [Leerlaufspannung, 개방전압, 开路电压]
  aliases: [OCV, Voc, Ruhespannung]
- attribute: batteryStatus
  paraphrases: [Batteriestatus, estado de la batería]
  aliases: [status, mode, chg_state, battery mode]
- attribute: batteryAssessmentMethods
  paraphrases: [assessment method, SOC estimation method, test method]
- attribute: refStorageBatteryDevice
  paraphrases: [battery ID, pack ID, storage system ID, battery serial number]
  aliases: [batt_id, device ID, BMS ID, rack ID]
- entities: [StorageBatteryMeasurement]
  decoys: [cycle number, cycle index, cycle count, step index, step time, test time, data point,
    charge capacity, discharge capacity, remaining capacity Ah, rated capacity, charge energy,
    discharge energy, energy throughput, internal resistance, impedance, Re, Rct, dV/dt, coulombic efficiency,
    round trip efficiency, C-rate, remaining useful life, RUL, time to go, consumed amp hours,
    cell voltage difference, minimum cell voltage, maximum cell voltage, charge voltage limit,
    charge current limit, ambient temperature, grid power, PV power, house load, grid frequency,
    electricity price, balancing status, alarm code, chemistry, Zyklen, 循环次数]
- attribute: acPowerInput
  paraphrases: [AC charging voltage, mains input voltage, AC-Eingangsspannung]
  aliases: [Vac_in]
- attribute: acPowerOutput
  paraphrases: [AC voltage out, inverter output voltage, AC-Ausgangsspannung]
  aliases: [Vac_out]
- attribute: dcPowerInput
  paraphrases: [DC charging voltage]
  aliases: [Vdc_in]
- attribute: dcPowerOutput
  paraphrases: [DC voltage out]
  aliases: [Vdc_out, Vbat]
- attribute: cycleLife
  paraphrases: [rated cycles, number of charge cycles, cycle durability, Zyklenfestigkeit, ciclos de vida,
    循环寿命]
- attribute: autonomyTime
  paraphrases: [autonomie]
- attribute: rechargeTime
  paraphrases: [charging time, Ladezeit, temps de charge, 충전 시간]
- attribute: status
  entities: [Battery]
  paraphrases: [operational status, Betriebszustand]
  aliases: [working condition]
- attribute: statusPercent
  paraphrases: [state of charge, battery percentage, 배터리 잔량]
  aliases: [SOC, batt_pct, remaining charge]
- attribute: refBattery
  paraphrases: [battery ID, battery identifier, 배터리 번호]
  aliases: [pack ID]
- entities: [Battery, BatteryStatus]
  decoys: [capacity Ah, energy capacity, usable capacity, chemistry, energy density, weight, price, warranty,
    internal resistance, battery temperature, battery current, manufacturer, round trip efficiency]
- attribute: id
  entities: [GreenEnergyGenerator]
  paraphrases: [project ID]
  aliases: [EinheitMastrNummer, gppd_idnr, EIC code, ORISPL, Ref ID]
- attribute: name
  entities: [GreenEnergyGenerator]
  paraphrases: [plant name, power station name, project name, facility name, site name, Kraftwerksname, nom de l'installation,
    nombre de la central, 발전소명, 発電所名, 电站名称]
  aliases: [wind farm name]
- attribute: generationSources
  paraphrases: [energy source, primary fuel, fuel type, renewable source, Energieträger, filière, fuente de energía,
    fonte, 발전원, 에너지원, 能源类型]
  aliases: [fuel1, energy_source_level_2, resource type]
- attribute: status
  entities: [GreenEnergyGenerator]
  paraphrases: [operating status, plant status, development status, Betriebsstatus, état de l'installation,
    estado, 운영 상태]
- attribute: maxSolarPowerGenerated
  paraphrases: [installed solar capacity, solar peak power, installierte Solarleistung,
    puissance solaire installée, potencia fotovoltaica instalada, 태양광 설비용량]
  aliases: [solar_mw, kWp]
- attribute: maxEolicPowerGenerated
  paraphrases: [installed wind capacity, wind farm capacity, installierte Windleistung,
    puissance éolienne installée, potencia eólica instalada, 풍력 설비용량]
  aliases: [wind_mw, t_cap]
- attribute: maxHydroPowerGenerated
  paraphrases: [installed hydro capacity, installierte Wasserkraftleistung, potencia hidráulica instalada, 수력 설비용량]
  aliases: [hydro_mw, hydropower capacity]
- attribute: maxBiomassPowerGenerated
  paraphrases: [installed biomass capacity, bioenergy capacity, biogas capacity,
    installierte Biomasseleistung]
  aliases: [biomass_mw]
- attribute: maxGeothermalPowerGenerated
  paraphrases: [installed geothermal capacity, geothermal plant rating, potenza geotermica installata]
  aliases: [geothermal_mw]
- attribute: redistribution
  paraphrases: [feeds the grid]
  aliases: [vertido a red, grid export enabled, Netzeinspeisung]
- attribute: selfConsumption
  paraphrases: [used on site, Eigenverbrauch, autoconsommation, autoconsumo]
- entities: [GreenEnergyGenerator]
  decoys: [commissioning date, commissioning year, decommissioning date, Inbetriebnahmedatum, hub height,
    rotor diameter, number of turbines, turbine manufacturer, tilt, azimuth, grid operator, voltage level,
    annual generation, capacity factor, subsidy, feed-in tariff, planning reference, installer, project cost,
    dam height, geolocation source, year of capacity data, balancing authority]
- attribute: solarPowerGenerated
  paraphrases: [solar, solar generation, photovoltaic generation, solar output, solar PV,
    embedded solar generation, solar thermal generation, Photovoltaik, Solarstrom, solaire,
    solar fotovoltaica, fotovoltaico, zon, 태양광, 太陽光発電実績, 光伏发电, solkraft]
  aliases: [PV, solar_mw, solar_generation_actual, SUN, Solar - Actual Aggregated]
- attribute: eolicPowerGenerated
  paraphrases: [wind, wind generation, wind power, wind onshore, wind offshore, wind output,
    embedded wind generation, Windenergie, Wind an Land, éolien, eólica, eolico, 풍력, 風力発電実績, 风电,
    vindkraft]
  aliases: [wind_mw, wind_generation_actual, WND, Wind Onshore - Actual Aggregated]
- attribute: hydroPowerGenerated
  paraphrases: [hydro, hydroelectric generation, hydropower, hydro water reservoir, large hydro, small hydro, Wasserkraft,
    hydraulique, hidráulica, idroelettrico, hídrica, 수력, 水力, 水电, vattenkraft]
  aliases: [hydro_mw, NPSHYD, WAT, run of river]
- attribute: biomassPowerGenerated
  paraphrases: [biomass, biomass generation, bioenergy, biogas, wood and biofuels, Biomasse, bioénergies,
    biomasa, バイオマス]
  aliases: [biomass_mw, bio]
- attribute: geothermalPowerGenerated
  paraphrases: [geothermal, geothermal generation, Geothermie, géothermie, geotérmica, geotermico, 지열, 地熱]
  aliases: [geothermal_mw, GEO]
- attribute: refGreenEnergyGenerator
  paraphrases: [generator ID, power plant code]
  aliases: [DUID, unit ID]
- entities: [GreenEnergyMeasurement]
  decoys: [coal, hard coal, lignite, natural gas, fossil gas, CCGT, OCGT, oil, nuclear, peat, waste,
    other generation, thermal, cogeneration, pumped storage consumption, battery discharge, imports, exports,
    interconnector flow, net exchange, total generation, total renewables, total load, demand, load forecast,
    residual load, day-ahead price, carbon intensity, renewable share, wind share, solar forecast,
    wind forecast, solar capacity, wind capacity, wind speed, grid frequency, Braunkohle, Steinkohle, Erdgas,
    Kernenergie, nucléaire, charbon, fioul, gaz, pompage, consommation, taux de CO2, carbón, ciclo combinado,
    원자력, 유연탄, 火力, 原子力, settlement period]
- attribute: id
  entities: [Building]
  paraphrases: [building ID, building identifier,
    asset ID, identifiant du bâtiment,
    pand identificatie, 건물관리번호,
    建筑编号]
  aliases: [bldg_id, BIN, UPRN, OSEBuildingID, Portfolio Manager ID, EGID, osm_id, UBID, gml_id, rnb_id,
    DOITT_ID, LMK_KEY, PUBID]
- attribute: name
  entities: [Building]
  paraphrases: [building name, property name, facility name, site name, name of building, premises name,
    school name, Gebäudename, Gebäudebezeichnung, nom du bâtiment, nom du site, nombre del edificio,
    denominazione, nome do edifício, gebouwnaam, 건물명, 建物名称, 施設名, 建筑名称]
  aliases: [bldg_name, prop_name, building, facility, 시설명]
- attribute: category
  entities: [Building]
  paraphrases: [building type, building use, property type, primary property type, building class, principal building
      activity, building function, largest property use type, usage category, Gebäudeart, Gebäudenutzung, type de
      bâtiment, tipo de edificio, uso del edificio, tipologia edilizia, gebouwtype, 주용도, 건물용도, 建物用途, 建筑类型, byggnadstyp,
    bygningstype, funkcja budynku]
  aliases: [bldg_type, BldgClass, PBA, use_code, EPAPropertyType, GKAT, occtype, BUILT_FORM, currentUse, typology,
    gebruiksdoel, 주용도코드명]
- attribute: floorsAboveGround
  paraphrases: [number of floors, number of storeys, floor count, storeys above grade,
    above ground floors, building levels, total floors, Anzahl Geschosse, Obergeschosse, Vollgeschosse,
    nombre d'étages, nombre de niveaux, número de plantas, plantas sobre rasante, piani fuori terra,
    número de pavimentos, aantal bouwlagen, 지상층수, 층수, 地上階数, 地上层数, antal våningar,
    liczba kondygnacji, этажность]
  aliases: [NumFloors, NFLOOR, floors, levels, num_story, GASTW, nb_niveau, grnd_flr_cnt, storeysAboveGround]
- attribute: floorsBelowGround
  paraphrases: [basement levels, underground floors, number of basements, storeys below grade, Untergeschosse,
    niveaux en sous-sol, plantas bajo rasante, piani interrati, 지하층수, 地下階数, 地下层数]
  aliases: ["building:levels:underground", ugrnd_flr_cnt, bsmt_floors]
- attribute: peopleCapacity
  paraphrases: [maximum occupancy, occupant capacity, occupant load, seating capacity, design occupancy,
    maximale Personenzahl, capacité d'accueil, capienza, 수용인원, 収容人数]
  aliases: [capacity, max_occ]
- attribute: peopleOccupancy
  paraphrases: [number of occupants, people present, current occupancy, number of residents,
    number of workers, Anzahl Nutzer, nombre d'occupants, número de ocupantes, 재실 인원]
  aliases: [occupants, headcount, NWKER]
- attribute: occupier
  paraphrases: [tenant, occupant name, occupying organisation, tenant name, lessee, Mieter, Nutzer, locataire,
    입주자]
- attribute: owner
  entities: [Building]
  paraphrases: [building owner, property owner, landlord, owning agency, proprietario, eigenaar, 所有者]
  aliases: [ownername1]
- attribute: collapseRisk
  paraphrases: [probability of collapse, structural collapse risk, Einsturzrisiko, riesgo de derrumbe,
    붕괴 위험도]
- attribute: containedInPlace
  paraphrases: [enclosing site, within campus]
- attribute: mapUrl
  paraphrases: [map link, link to the map, Google Maps URL, Kartenlink]
- attribute: location
  entities: [Building]
  aliases: [building footprint]
- entities: [Building]
  decoys: [gross floor area, floor area, total floor area, square footage, building area, heated area,
    conditioned area, net internal area, footprint area, lot area, parking area, GFA, PropertyGFATotal, sqft,
    sqm, largest property use type GFA, Bruttogrundfläche, Nutzfläche, Wohnfläche, surface habitable,
    surface de plancher, superficie construida, superficie utile, oppervlakte, 연면적, 건축면적, 대지면적,
    延床面積, 建筑面积, year built, construction year, construction age band, year renovated, completion date,
    demolition year, Baujahr, année de construction, año de construcción, anno di costruzione, bouwjaar,
    사용승인일, 建築年, 建成年份, building height, roof height, ground elevation, ceiling height,
    floor height, floor level, Gebäudehöhe, hauteur, 높이, building volume, number of buildings,
    number of units, number of dwellings, number of rooms, bedrooms, number of elevators, parking spaces,
    세대수, 건폐율, 용적률, site EUI, source EUI, weather normalized site EUI, energy use intensity,
    site energy use, source energy use, electricity use, natural gas use, district steam use, fuel oil use,
    water use, ENERGY STAR score, energy rating, current energy efficiency, potential energy rating,
    energy label, EPC band, primary energy demand, Energieeffizienzklasse, Heizwärmebedarf, classe DPE,
    étiquette GES, calificación energética, classe energetica, 에너지효율등급, total GHG emissions,
    GHG intensity, direct emissions, CO2 emissions current, heating cost, lighting cost, hot water cost,
    LEED level, compliance status, data year, reporting year, submission date, inspection date,
    lodgement date, certificate expiry, default data, outlier, heating type, main fuel, heating system,
    cooling type, ventilation type, wall type, walls description, roof type, roof description, roof shape,
    glazing type, windows energy efficiency, U-value, insulation, construction material, structure type,
    foundation type, 구조, glazing area, relative compactness, orientation, heating load, cooling load,
    climate zone, parcel number, tax parcel ID, BBL, block, lot, cadastral reference, census tract,
    council district code, community board, constituency, zoning, assessed value, sale price, rent, tenure,
    transaction type, heritage status, percent occupied, vacancy rate, number of computers,
    weekly operating hours, contact phone, architect, permit number, metered areas, parent property ID]
- attribute: openingHours
  paraphrases: [business hours, opening times, access hours, Öffnungszeiten,
    horaires d'ouverture, horario, orari di apertura, openingstijden, 営業時間,
    营业时间]
  aliases: [Access Days Time, horaires, hours open]
- attribute: id
  entities: [BuildingOperation]
  paraphrases: [work order number, ticket ID, Auftragsnummer, 작업번호]
  aliases: [WO_ID, wonum]
- attribute: operationType
  paraphrases: [work type, type of work, maintenance type, job type, activity type,
    type d'intervention, tipo de actuación, 작업 유형]
- attribute: status
  entities: [BuildingOperation]
  paraphrases: [work order status, job status, progress state, Bearbeitungsstatus, état d'avancement, estado,
    진행 상태]
- attribute: result
  paraphrases: [outcome, inspection result, Ergebnis, résultat, resultado, 점검 결과]
- attribute: startDate
  paraphrases: [scheduled start, planned start, target start date, geplanter Beginn, début prévu, 착수 예정일]
- attribute: endDate
  paraphrases: [scheduled finish, due date, geplantes Ende, fin prévue, 완료 예정일]
- attribute: dateStarted
  paraphrases: [actual start, work began on, tatsächlicher Beginn, début réel, 착공일]
- attribute: dateFinished
  paraphrases: [actual finish, date completed, closed date, Fertigstellung, date d'achèvement, 완료일]
  aliases: [completion date]
- attribute: refBuilding
  paraphrases: [building ID, building, Gebäude, bâtiment, 건물번호]
  aliases: [property ID]
- attribute: refOperator
  paraphrases: [technician, contractor, assigned to, performed by, Auftragnehmer, intervenant, 작업자]
- attribute: operationSequence
  paraphrases: [sequence of work]
- attribute: refRelatedBuildingOperation
  paraphrases: [related job]
- attribute: refRelatedDeviceOperation
  paraphrases: [asset serviced, related equipment]
- attribute: description
  entities: [BuildingOperation]
  paraphrases: [work description, job description]
- entities: [BuildingOperation]
  decoys: [estimated cost, actual cost, labour hours, material cost, priority, requested by, permit fee,
    invoice number, energy savings, payback period, funding programme]
- attribute: id
  entities: [EVChargingStation]
  paraphrases: []
  aliases: [id_station_itinerance, id_station_local, statId, 充电站编号, charging station ID, site ID, location ID,
    charge device ID, Ladeeinrichtungs-ID, identifiant de la station]
- attribute: stationName
  paraphrases: [charging station name, name of the charging site, location name, Standortbezeichnung,
    nombre de la estación, 충전소명, 充电站名称, 充電スポット名]
  aliases: [nom_station, statNm, chargeDeviceName, n_station, site name]
- attribute: chargingUnitId
  paraphrases: [EVSE ID]
  aliases: [CPID, id_pdc_itinerance, chgerId, spaceID, chargebox ID, charge point ID, charger ID, 충전기ID]
- attribute: operator
  paraphrases: [operator name, charge point operator, operating company, operated by, Betreiber, opérateur,
    operador, gestore, exploitant, 운영기관, 運営会社, 运营商]
  aliases: [CPO, nom_operateur, deviceControllerName, busiNm]
- attribute: network
  paraphrases: [charging network, EV network, network name, network provider, réseau de recharge,
    red de recarga]
  aliases: [nom_enseigne, deviceNetworks, eMSP]
- attribute: socketType
  paraphrases: [connector type, plug type, connector standard, EV connector types, outlet type, Steckertyp, Steckertypen,
    type de prise, tipo de conector, tipo di presa, stekkertype, コネクタ種別, 接口类型]
  aliases: [connector1Type, prise_type_2, prise_type_combo_ccs, prise_type_chademo, connectors, chgerType, 충전기타입,
    charging interface]
- attribute: socketNumber
  paraphrases: [number of connectors, number of plugs, number of ports, number of outlets, connector count, nombre
      de points de charge, número de conectores, aantal laadpunten, 충전기 대수, 充电桩数量]
  aliases: [nbre_pdc, EV Level2 EVSE Num, EV DC Fast Count, NumberOfPoints, ports, number of charging points, Anzahl
      Ladepunkte]
- attribute: capacity
  paraphrases: [Stellplätze, plazas de recarga]
  aliases: [stalls, nombre de places]
- attribute: availableCapacity
  paraphrases: [available chargers, free charging points, freie Ladepunkte, places disponibles, 충전 가능 대수]
  aliases: [vacant bays]
- attribute: amperage
  paraphrases: [rated current, output current, Stromstärke, intensité, amperaje]
  aliases: [amps, connector1OutputCurrent, max_amperage, maximum current]
- attribute: voltage
  entities: [EVChargingStation]
  paraphrases: [rated voltage, supply voltage, Spannung, tension, voltaje]
  aliases: [volts, connector1RatedVoltage, max_voltage]
- attribute: status
  entities: [EVChargingStation]
  paraphrases: [station status, operational status, charger status, Betriebsstatus,
    état de la borne, estado, 충전기 상태]
  aliases: [Status Code, chargeDeviceStatus, etat_pdc]
- attribute: acceptedPaymentMethod
  paraphrases: [payment methods, cards accepted, payment options, Bezahlsysteme, moyens de paiement,
    formas de pago, 결제 방식]
  aliases: [paiement_cb, paiement_acte]
- attribute: chargeType
  paraphrases: [pricing model, fee structure, billing type, Gebührenmodell, tarification]
  aliases: [EV Pricing, gratuit, payment required, subscription required]
- attribute: allowedVehicleType
  paraphrases: [permitted vehicles, zugelassene Fahrzeuge]
  aliases: [station_deux_roues]
- attribute: vehicleType
  paraphrases: [type of vehicle, vehicle category, Fahrzeugtyp, tipo de vehículo, 차종]
- attribute: contactPoint.telephone
  paraphrases: [phone number, station phone, Telefon, téléphone de l'opérateur, 연락처]
  aliases: [tel, helpline]
- attribute: contactPoint.email
  paraphrases: [contact email, operator email, E-Mail-Adresse]
  aliases: [contact_operateur]
- attribute: contactPoint.url
  paraphrases: [website, operator website]
- attribute: startDateTime
  paraphrases: [session start, start time, start date, charging start,
    transaction start, Ladebeginn, début de session, inicio de la carga, 충전시작시각, 充电开始时间]
  aliases: [UTCTransactionStart, started, connect_time]
- attribute: endDateTime
  paraphrases: [session end, end time, end date, charging end, transaction stop,
    Ladeende, fin de session, fin de la carga, 충전종료시각, 充电结束时间]
  aliases: [UTCTransactionStop, ended, doneChargingTime]
- attribute: observationDateTime
  entities: [EVChargingStation]
  paraphrases: [timestamp, status time, observation time, time of report, horodatage]
- attribute: powerConsumption
  paraphrases: [energy delivered, energy consumed, energy charged, session energy, total energy, electricity dispensed,
    geladene Energie, energía suministrada, 충전량, 充电电量]
  aliases: [kWh, energy, kwhTotal, kWhDelivered, Total kWh, El_kWh, consumption, énergie délivrée]
- attribute: amountCollected
  paraphrases: [session fee, amount paid, total cost, revenue, Betrag, montant payé, importe, 충전요금, 充电费用]
  aliases: [fee, cost, dollars, charging cost]
- attribute: taxAmountCollected
  paraphrases: [tax, sales tax, Mehrwertsteuer, 부가세]
  aliases: [GST]
- attribute: transactionId
  paraphrases: [session ID, charging event ID, transaction number, Ladevorgangs-ID,
    거래번호]
  aliases: [Plug In Event Id, CDR ID]
- attribute: transactionType
  paraphrases: [payment type, kind of transaction]
  aliases: [auth_type]
- attribute: owner
  entities: [EVChargingStation]
  aliases: [nom_amenageur, deviceOwnerName]
- entities: [EVChargingStation]
  decoys: [rated power, charging power, maximum power kW, power output, Nennleistung Ladeeinrichtung,
    Anschlussleistung, puissance nominale, potencia máxima, 충전용량, connector1RatedOutputKW, charging level,
    charging speed, charging mode, AC or DC, charging duration, total duration, charging time, idle time,
    park duration, 충전시간, GHG savings, gasoline savings, user ID, driver postal code, RFID tag,
    vehicle make, vehicle model, battery capacity, start SOC, end SOC, miles requested, ended by, stop reason,
    start time zone, currency, open date, commissioning date, Inbetriebnahmedatum, date de mise en service,
    date last confirmed, expected date, fuel type code, access code, access restrictions, condition d'accès,
    facility type, intersection directions, geocode status, owner type code, federal agency,
    wheelchair accessible, accessibilité PMR, reservation, tethered cable, parking fee, height restriction,
    public key, SIREN, code INSEE, raccordement, CNG dispenser number, hydrogen pressures, LPG primary,
    E85 blender pump, NG fill type, platform, charger manufacturer]
- attribute: id
  entities: [Device]
  paraphrases: [asset tag, ID del dispositivo]
  aliases: [devEUI, dev_id, IMEI, node ID, station ID, Geräte-ID, identifiant du capteur, device ID, sensor ID,
    장치 ID, device identifier, 设备编号]
- attribute: name
  entities: [Device]
  paraphrases: [device name, sensor name, friendly name, display name, device label, station name, Gerätename,
    nom du capteur, nombre del dispositivo, 장치명, 设备名称]
  aliases: [hostname, label]
- attribute: deviceCategory
  paraphrases: [device type, kind of device, equipment type, device class, Gerätetyp, type d'appareil, tipo de dispositivo,
    장치 유형, 设备类型]
  aliases: [sensor type]
- attribute: controlledProperty
  entities: [Device]
  paraphrases: [sensed property, observed property]
  aliases: [parameter, measurand, variables]
- attribute: controlledAsset
  paraphrases: [monitored asset, controlled equipment]
- attribute: batteryLevel
  entities: [Device]
  paraphrases: [Batteriestand,
    niveau de batterie, nivel de batería]
  aliases: [batt, bat_pct]
- attribute: rssi
  paraphrases: [signal strength, received signal level, WiFi signal, Signalstärke, force du signal,
    信号强度]
  aliases: [signal_dbm, RSRP, signal]
- attribute: deviceState
  paraphrases: [device status, connection state, Gerätestatus, état, estado, 장치 상태, 设备状态]
  aliases: [online, active, operating state, status]
- attribute: dateInstalled
  paraphrases: [installation date, installed on, deployment date, Einbaudatum, date d'installation,
    date de pose, fecha de instalación, 설치일자, 設置日, 安装日期]
  aliases: [install_dt]
- attribute: dateFirstUsed
  paraphrases: [commissioning date, activation date, Inbetriebnahme]
  aliases: [date de mise en service, first seen]
- attribute: dateLastCalibration
  paraphrases: [calibration date, last calibrated, Kalibrierdatum, date d'étalonnage, 교정일자]
- attribute: dateManufactured
  paraphrases: [manufacturing date, production date, year of manufacture, Herstellungsdatum, 제조일자]
- attribute: dateObserved
  entities: [Device]
  paraphrases: [timestamp, observation time, reading time, measurement date]
- attribute: firmwareVersion
  paraphrases: [firmware, firmware revision, Firmware-Stand, 펌웨어 버전]
  aliases: [fw, fw_ver]
- attribute: hardwareVersion
  paraphrases: [hardware revision, 하드웨어 버전]
  aliases: [hw_ver, hw_rev]
- attribute: softwareVersion
  paraphrases: [software release, application version]
  aliases: [sw_ver, app_version]
- attribute: osVersion
  paraphrases: [operating system version, operating system, OS release]
  aliases: [os]
- attribute: ipAddress
  paraphrases: [IP, adresse IP]
  aliases: [ip_addr, ipv6, IPv4 address]
- attribute: macAddress
  paraphrases: [MAC, physical address, adresse MAC]
  aliases: [mac_addr, BSSID, ieee_address]
- attribute: mcc
  paraphrases: [SIM country code, cellular country code]
- attribute: mnc
  paraphrases: [carrier network code, cellular operator code]
- attribute: provider
  paraphrases: [supplier, vendor, device provider, Lieferant, fournisseur]
  aliases: [manufacturer]
- attribute: refDeviceModel
  paraphrases: [sensor model]
  aliases: [model_id, product ID]
- attribute: supportedProtocol
  paraphrases: [protocol, communication protocol, Protokoll]
  aliases: [통신 방식, connectivity, network technology]
- attribute: configuration
  paraphrases: [settings, Einstellungen]
  aliases: [config]
- attribute: value
  paraphrases: [current value, reported value, Messwert, 측정값]
  aliases: [last reading]
- attribute: depth
  paraphrases: [installation depth, sensor depth, Einbautiefe, profondeur]
- attribute: distance
  paraphrases: [distance from reference, offset distance, Abstand]
- attribute: direction
  paraphrases: [flow side]
- attribute: relativePosition
  paraphrases: []
  aliases: [local position, placement, position on site, mounting location]
- attribute: dstAware
  paraphrases: [daylight saving enabled]
  aliases: [DST]
- entities: [Device]
  decoys: [purchase price, purchase date, warranty expiry, removal date, end date, sampling interval,
    reporting frequency, accuracy, resolution, measuring range, SNR, spreading factor, gateway ID,
    frame counter, uptime, CPU usage, free memory, port, subnet mask, SSID, power source, rated power,
    elevation, maintenance due, colour, weight, temperature, humidity]
- attribute: numValue
  paraphrases: [value, measured value, sensor value, numeric reading,
    observed value, Messwert, Wert, valeur, valor, valore, waarde, 측정값, 測定値, 数值]
  aliases: [val, present value, mean, value_num]
- attribute: textValue
  paraphrases: [string value, text reading, value as text, Textwert]
  aliases: [value_str]
- attribute: unit
  paraphrases: [unit of measure, units, measurement unit, engineering units, Einheit, unité, unidad,
    unità di misura, 단위, 単位]
  aliases: [UOM, unit_of_measurement]
- attribute: controlledProperty
  entities: [DeviceMeasurement]
  paraphrases: [measured property]
  aliases: [measurand, _field, point name, datastream]
- attribute: measurementType
  paraphrases: [type of measurement, reading type, kind of reading, tipo de medida]
- attribute: deviceType
  paraphrases: [sensor type, kind of device, device class, Sensortyp, type de capteur, 센서 종류]
- attribute: outlier
  paraphrases: [is outlier, Ausreißer]
  aliases: [is_anomaly]
- entities: [DeviceMeasurement]
  decoys: [lower limit, upper limit, threshold, detection limit, battery voltage, signal strength, gateway,
    sequence number, sampling rate, scale factor]
- attribute: isContainedInBuildingSpace
  paraphrases: [plant room, installed in space, mechanical room, Aufstellraum]
  aliases: [room]
- attribute: isContainedInPhysicalObject
  paraphrases: [housed in]
- attribute: isSubSystemOf
  paraphrases: [system, parent system, part of system, system served, 소속 계통]
- entities: [Boiler, Chiller, Pump]
  decoys: [serial number, installation date, year installed, age, expected life, condition,
    last inspection date, next service date, purchase cost, replacement cost, warranty, weight, dimensions,
    sound level, supply voltage, phases, full load amps, quantity, run hours, run status, alarm,
    certificate number, date certified, markets, UPC, outdoor air temperature]
- attribute: energySource
  paraphrases: [fuel, fuel type, primary fuel, heating fuel, energy carrier, Brennstoff, Energieträger,
    combustible, combustibile, brandstof, 사용연료, 燃料]
- attribute: nominalEnergyConsumption
  paraphrases: [rated heat input, fuel input rate, input rating, Nennwärmebelastung, Feuerungswärmeleistung,
    débit calorifique, 연료 소비량]
  aliases: [input MBH, BTU input, input capacity, firing rate]
- attribute: heatTransferSurfaceArea
  paraphrases: [heat exchanger area, Heizfläche, surface de chauffe, 전열면적, 伝熱面積]
- attribute: pressureRating
  paraphrases: [maximum working pressure, design pressure, maximum allowable pressure,
    zulässiger Betriebsdruck, pression de service, 최고사용압력, 额定压力]
  aliases: [MAWP]
- attribute: waterStorageCapacity
  paraphrases: [Speicherinhalt]
  aliases: [rated storage gallons]
- attribute: isWaterStorageHeater
  paraphrases: [has storage tank]
  aliases: [storage or instantaneous]
- attribute: operatingMode
  paraphrases: [firing mode, Betriebsart, 운전 방식]
- attribute: nominalPartLoadRatio
  paraphrases: [part load ratio, turndown ratio]
  aliases: [PLR, Teillastverhältnis]
- attribute: outletTemperatureMax
  paraphrases: [maximum flow temperature, maximum supply temperature, maximale Vorlauftemperatur,
    최고 출구온도]
- attribute: outletTemperatureMin
  paraphrases: [minimum flow temperature, minimum supply temperature, minimale Vorlauftemperatur]
- attribute: waterInletTemperatureMax
  paraphrases: [maximum entering water temperature]
- attribute: waterInletTemperatureMin
  paraphrases: [minimum entering water temperature]
- entities: [Boiler]
  decoys: [AFUE, thermal efficiency, combustion efficiency, seasonal efficiency, uniform energy factor,
    Wirkungsgrad, heat output, NOx emissions, NOx class, flue type, flue gas temperature, vent size,
    ignition type, condensing, first hour rating, standby loss, steam flow, excess oxygen, defects found,
    boiler type]
- attribute: nominalCapacity
  paraphrases: [cooling capacity, rated capacity, refrigeration capacity, reference capacity, capacidad frigorífica,
    냉동능력, 冷凍能力]
  aliases: [tons, RT, USRT, Qe, puissance frigorifique]
- attribute: nominalEfficiency
  paraphrases: [coefficient of performance, full load efficiency, 能效比]
  aliases: [COP, EER, kW/ton, energy efficiency ratio]
- attribute: nominalPowerConsumption
  paraphrases: [power input, electrical input, Leistungsaufnahme, puissance absorbée, 输入功率]
  aliases: [input kW, rated input power, compressor power]
- attribute: nominalCondensingTemperature
  paraphrases: [condensing temperature, condenser temperature]
  aliases: [Tcond]
- attribute: nominalEvaporatingTemmperature
  paraphrases: [evaporating temperature, evaporator temperature, Verdampfungstemperatur, 증발온도, 蒸发温度]
  aliases: [Tevap]
- attribute: nominalHeatRejectionRate
  paraphrases: [heat rejection, total heat rejected]
  aliases: [THR]
- entities: [Chiller]
  decoys: [refrigerant, refrigerant charge, GWP, compressor type, number of compressors, condenser type,
    chilled water flow rate, condenser water flow, evaporator pressure drop, oil pressure,
    cooling tower fan speed, minimum unloading ratio, curve coefficient, number of circuits,
    wet bulb temperature]
- attribute: pumpFlowRateMax
  paraphrases: [maximum flow, design flow rate, maximale Fördermenge, débit maximal, caudal máximo,
    portata massima, 最大流量]
  aliases: [Qmax, GPM, flow rate, 토출량]
- attribute: pumpFlowRateMin
  paraphrases: [minimum flow, minimum continuous flow, Mindestfördermenge, débit minimal, caudal mínimo,
    최소 유량]
  aliases: [Qmin]
- attribute: flowResistanceMax
  paraphrases: [maximum differential pressure]
  aliases: [Hmax, TDH, head]
- attribute: flowResistanceMin
  paraphrases: [minimum differential pressure]
  aliases: [Hmin, minimale Förderhöhe]
- attribute: netPositiveSuctionHead
  paraphrases: []
  aliases: [NPSH, NPSHr, required suction head]
- attribute: nomminalRotationSpeed
  paraphrases: [vitesse de rotation, velocidad de giro, 회전수, 转速]
  aliases: [RPM, rated speed, pump speed, motor speed]
- attribute: connectionSize
  paraphrases: [port size, suction diameter, flange size, Anschlussnennweite, 구경]
  aliases: [DN, 口径]
- attribute: operationTemperatureMax
  paraphrases: [maximum liquid temperature, maximum fluid temperature, maximale Medientemperatur]
  aliases: [Tmax]
- attribute: operationTemperatureMin
  paraphrases: [minimum liquid temperature, minimum fluid temperature, minimale Medientemperatur]
  aliases: [Tmin]
- entities: [Pump]
  decoys: [motor power, horsepower, pump efficiency, energy efficiency index, impeller diameter,
    impeller material, number of stages, seal type, casing material, pump type, variable speed drive,
    vibration, bearing temperature, fluid density]
- attribute: id
  entities: [BuildingSpace]
  paraphrases: [Raumnummer, numéro de local]
  aliases: [GlobalId, 호실, space ID, room ID, zone ID]
- attribute: name
  entities: [BuildingSpace]
  paraphrases: [room name, space name, zone name, Raumbezeichnung, nom du local, 실명, 房间名称]
  aliases: [LongName]
- attribute: airVolume
  paraphrases: [room volume, net volume, zone volume, volume, Raumvolumen, volume de la pièce, 실 체적]
- attribute: bounds
  aliases: [bbox, spatial extent, 3D extents]
- attribute: buildingSpaceKind
  paraphrases: [space type, room type, element type, kind of space, type de local]
  aliases: [IfcType]
- attribute: isSpaceOfBuilding
  paraphrases: [building, parent building, Gebäude, bâtiment]
  aliases: [building ID]
- attribute: isSpaceOfBuildingSpace
  paraphrases: [parent space]
  aliases: [storey]
- entities: [BuildingSpace]
  decoys: [room area, net floor area, perimeter, ceiling height, seats, department, floor finish, window area,
    lighting power density, design airflow, cooling load, cost centre]
- entities: [WeatherObserved, WeatherForecast, ACMeasurement, ThreePhaseAcMeasurement, SolarEnergy,
    PhotovoltaicMeasurement, StorageBatteryMeasurement, IndoorEnvironmentObserved, AirQualityObserved,
    SmartMeteringObservation, WaterConsumptionObserved, GreenEnergyMeasurement, DeviceMeasurement,
    BatteryStatus, EVChargingStation]
  decoys: [year, month, day of month, day of week, weekday, day of year, week number, quarter, season,
    is weekend, holiday, day type, minute, YR, MO, DY, DOY, Jahr, Monat, Wochentag, année, mois, año, mes,
    연도, 월, 요일, 年, 月, 曜日]
- decoys: [row number, "Unnamed: 0", row index, line number, sort order, quality flag, QC flag, data quality,
    quality code, validation status, estimated flag, missing data flag, interpolated, uncertainty,
    standard deviation, standard error, confidence interval, number of observations, sample count,
    completeness, percentile, rank, score, percent change, time zone, UTC offset, file name, sheet name,
    batch number, checksum, schema version, licence, copyright, footnote, created by, edited by, approved by,
    user name, password, is deleted, shape length, shape area, coordinate system, geocoding accuracy,
    computed region, population, GDP, median income, age group, gender, exchange rate, discount, scenario,
    training split, prediction error, dummy, reserved, spare, unused column, Qualitätskennzeichen,
    Standardabweichung, Zeitzone, laufende Nummer, code qualité, écart type, fuseau horaire,
    desviación estándar, zona horaria, 연번, 순번, 품질 플래그, 표준편차, 담당부서, 序号, 标准差]
- entities: [Building]
  tables: [buildings, building register, building footprints, energy benchmarking, building energy disclosure,
    property portfolio, public facilities, building metadata, energy performance certificates, building stock,
    Gebäude, bâtiments, edificios, edifici, panden, 건축물대장, 建物一覧, 建筑信息]
- entities: [BuildingOperation]
  tables: [work orders, maintenance log, building permits, retrofit projects, building inspections,
    Wartungsaufträge, interventions, 유지보수 이력]
- entities: [WeatherObserved]
  tables: [weather, weather observations, weather station data, hourly weather, daily climate summaries,
    meteorological data, historical weather, typical meteorological year, TMY3, EPW, METAR, SYNOP, ASOS,
    GHCN daily, GSOD, ERA5, NASA POWER, NSRDB, solar irradiance, rainfall records, Wetterdaten, Klimadaten,
    observations météo, datos meteorológicos, dati meteo, weergegevens, 기상관측, 気象データ, 气象观测]
- entities: [WeatherForecast]
  tables: [weather forecast, hourly forecast, daily forecast, "7 day outlook", NWP output, MOSMIX,
    Wettervorhersage, prévisions météo, pronóstico del tiempo, previsioni meteo, 단기예보, 天気予報, 天气预报]
- entities: [ACMeasurement]
  tables: [electricity meter readings, electricity consumption, household power consumption, load profile,
    interval data, smart plug log, energy monitor, power meter, half hourly usage, P1 telegrams, Green Button,
    Lastgang, Stromzähler, courbe de charge, consumo eléctrico, 전력사용량, 電力使用量, 用电数据]
- entities: [ThreePhaseAcMeasurement]
  tables: [three phase meter, three phase measurements, power analyser log, power quality, "3EM",
    Drehstromzähler, mesures triphasées, medidor trifásico, "3상 전력 계측", 三相电表]
- entities: [InverterDevice]
  tables: [inverters, inverter data sheets, CEC inverter list, inverter specifications, Wechselrichter,
    onduleurs, inversores, 인버터 사양, 逆变器参数]
- entities: [SolarEnergy]
  tables: [solar generation, solar production, PV yield, daily solar energy, solar plant generation data,
    PVOutput, Solarertrag, production solaire, producción solar, 태양광 발전량, 太陽光発電量, 光伏发电量]
- entities: [Device]
  tables: [devices, sensor inventory, IoT devices, device registry, sensor locations, meter inventory,
    Geräteliste, capteurs, dispositivos, 장치 목록, 设备清单]
- entities: [DeviceMeasurement]
  tables: [sensor readings, telemetry, measurements, sensor values, trend log, data points, Messwerte,
    mesures, lecturas de sensores, 센서 측정값]
- entities: [SmartMeteringObservation]
  tables: [smart meter readings, meter reads, gas meter readings, heat meter data, AMI data,
    utility consumption, Zählerstände, relevés de compteur, lecturas de contador, 원격검침]
- entities: [ConsumptionCost]
  tables: [utility bills, energy bills, consumption and cost, monthly energy costs, invoices, billing history,
    Energiekosten, factures d'énergie, facturas, bollette, 요금 청구 내역]
- entities: [ConsumptionPoint]
  tables: [supply points, delivery points, metering points, utility accounts, Verbrauchsstellen,
    points de livraison, puntos de suministro]
- entities: [PhotovoltaicDevice]
  tables: [PV modules, solar panels, module data sheets, CEC module list, Sandia modules, Solarmodule,
    panneaux photovoltaïques, paneles solares, 태양광 모듈 사양, 光伏组件]
- entities: [PhotovoltaicMeasurement]
  tables: [PV measurements, PV power output, inverter log, PV monitoring, array time series, PVDAQ,
    PV-Anlage Messdaten, mesures photovoltaïques, 태양광 모니터링, 光伏功率]
- entities: [GreenEnergyGenerator]
  tables: [renewable power plants, wind farms, solar installations, power plant database, generator register,
    hydropower stations, EE-Anlagen, installations de production, centrales renovables, 신재생 발전소]
- entities: [GreenEnergyMeasurement]
  tables: [generation by source, renewable generation, generation mix, fuel mix, actual generation per type,
    eco2mix, Stromerzeugung, generación por tecnología, 발전원별 발전량, 需給実績]
- entities: [Battery]
  tables: [batteries, battery specifications, battery catalogue, UPS units, Akkus, baterías, 배터리 사양]
- entities: [BatteryStatus]
  tables: [battery status, battery level log, UPS status, Akkustand, 배터리 상태]
- entities: [StorageBatteryMeasurement]
  tables: [battery storage log, BESS data, BMS log, battery cycling, home battery, charge discharge data,
    Batteriespeicher, stockage batterie, ESS 운전 데이터, 储能数据]
- entities: [IndoorEnvironmentObserved]
  tables: [indoor climate, room sensors, indoor air quality, occupancy detection, classroom CO2,
    thermostat log, indoor environment, Raumklima, confort intérieur, ambiente interior, 실내 환경, 室内環境]
- entities: [AirQualityObserved]
  tables: [air quality, air pollution, pollutant concentrations, particulate measurements,
    air monitoring stations, Luftqualität, qualité de l'air, calidad del aire, qualità dell'aria,
    대기오염 측정, 大気汚染, 空气质量]
- entities: [EVChargingStation]
  tables: [EV charging stations, charge points, charging sessions, alternative fuel stations, EVSE,
    charging transactions, Ladesäulenregister, bornes de recharge, IRVE, puntos de recarga,
    colonnine di ricarica, laadpalen, 전기차 충전소, 充电站]
- entities: [WaterConsumptionObserved]
  tables: [water consumption, water meter readings, water usage, smart water meters, Wasserzähler,
    consommation d'eau, consumo de agua, 상수도 사용량, 用水量]
- entities: [Boiler]
  tables: [boilers, boiler schedule, water heaters, boiler register, Heizkessel, chaudières, calderas, 보일러,
    锅炉]
- entities: [Chiller]
  tables: [chillers, chiller schedule, chiller plant, Kältemaschinen, groupes froids, enfriadoras, 냉동기,
    冷水机组]
- entities: [BuildingSpace]
  tables: [rooms, spaces, room schedule, thermal zones, space inventory, Raumbuch, locaux, espacios, 실 목록]
- entities: [Pump]
  tables: [pumps, pump schedule, circulators, pump catalogue, Pumpen, pompes, bombas, 펌프, 水泵]
- attribute: address.addressRegion
  entities: [Building, WeatherObserved, WeatherForecast, ACMeasurement, SolarEnergy, SmartMeteringObservation,
    ConsumptionCost, ConsumptionPoint, GreenEnergyGenerator, GreenEnergyMeasurement, AirQualityObserved,
    EVChargingStation, WaterConsumptionObserved, Boiler]
  paraphrases: []
- attribute: category
  entities: [Device]
  paraphrases: [Gerätekategorie, catégorie d'appareil, 장치 분류]
  aliases: [category of device]
- attribute: deviceState
  paraphrases: []
  aliases: [state]
- attribute: refDevice
  entities: [PhotovoltaicDevice, InverterDevice]
  paraphrases: [linked device record]
- attribute: name
  entities: [PhotovoltaicDevice, InverterDevice]
  aliases: [module name, inverter name]
- attribute: name
  entities: [ACMeasurement, ThreePhaseAcMeasurement, SmartMeteringObservation, WaterConsumptionObserved]
  paraphrases: [meter name, meter label, Zählername, nom du compteur, 계량기명]
- attribute: name
  entities: [IndoorEnvironmentObserved, DeviceMeasurement]
  paraphrases: [sensor name, nom du capteur, 센서명]
- attribute: name
  entities: [Battery, BatteryStatus, StorageBatteryMeasurement]
  paraphrases: [storage system name]
  aliases: [battery name]
- attribute: name
  entities: [BuildingOperation]
  paraphrases: [job title, project name]
  aliases: [work order title]
- entities: [WeatherObserved, WeatherForecast]
  decoys: [snow density, snow cover fraction, snowmelt, ice accretion, frost depth, state of ground,
    Erdbodenzustand, état du sol, past weather, cloud layer height, cloud opacity, mid level cloud,
    cloud water content, Wolkenhöhe, hauteur de la base des nuages, total sky cover source,
    ceiling height uncertainty, precipitable water source, albedo uncertainty, Lprecip quantity, AOD source,
    extraterrestrial direct normal radiation, global illuminance uncertainty,
    present weather observation flag, data source and uncertainty flags, sunshine percentage,
    possible sunshine, PSUN, TSUN minutes, 가조시간, 일조율, insolazione, insolação, solskenstid,
    usłonecznienie, zachmurzenie, облачность, molnighet, nebulosidade, humedad del suelo, humidité du sol,
    Bodenfeuchte, umidità del suolo, 토양수분, 최저 초상온도, 土壤温度, 土壤湿度, soil heat flux,
    soil water potential, leaf temperature, canopy temperature, concrete temperature,
    évapotranspiration potentielle, evapotranspiración, pan evaporation, 蒸发量, chill hours, drought index,
    fire weather index, enthalpy, wet bulb depression, cloud base estimate, 안개 계속시간, 최대풍속 시각,
    최대순간풍속 시각, 최고 해면기압 시각, heure de la température minimale, heure du vent maximal,
    hora de la racha, horaPresMax, precipitation coverage, days with snow, days above 90F,
    number of missing days, "30 year normal rainfall", percent of normal precipitation, years of record,
    temperature count, DEWP_ATTRIBUTES, SLP_ATTRIBUTES, WDSP_ATTRIBUTES, SNOW_ATTRIBUTES, Total Rain Flag,
    Rel Hum Flag, Stn Press Flag, Q_TX, Q_RR, QTN, Kvalitet, anemometer height, barometer height,
    transmitter battery, console battery, sunrise time, solar noon, day length, Sonnenaufgang,
    lever du soleil, 일출시각, dominant wave period, mean wave direction, swell height, salinity, sea ice,
    river discharge, total column ozone, vertical velocity, lifted index, surface roughness,
    friction velocity, weather alerts, severe risk]
- entities: [ACMeasurement, ThreePhaseAcMeasurement]
  decoys: [demand reset count, previous period demand, time of peak, peak demand date, monthly peak kW,
    maximum voltage time, demand interval, demand charge, capacity charge, reactive energy charge,
    network charge, fuel surcharge, export credit, Leistungspreis, Netzentgelt, Grundpreis,
    Jahreshöchstleistung, puissance maximale atteinte, option tarifaire, période tarifaire,
    dépassement de puissance, maxímetro, periodo tarifario, potenza impegnata, fascia oraria, 기본요금,
    계약종별, 판매단가, 호수, 契約電力, 电价, 变比, 三相不平衡度, zero sequence voltage,
    negative sequence current, K factor, total demand distortion, individual harmonics, earth resistance,
    transformer oil temperature, transformer rating, tap position, fuse size, breaker rating, meter constant,
    meter clock drift, meter firmware, modbus address, baud rate, error register, event code, outage duration,
    telegram CRC, text message, valve position, gas timestamp, gas equipment ID, dew point, cloud cover,
    air pressure, visibility, precipitation, solar irradiance, occupancy, number of residents, dwelling type,
    appliance state, production output, shift, NSM, WeekStatus, baseline, savings, day-ahead forecast,
    forecast error]
- entities: [Building]
  decoys: [site EUI previous year, weather normalized source energy, national median EUI,
    percent better than median, district chilled water use, diesel use, propane use,
    onsite renewable generation, green power purchased, avoided emissions, indirect emissions,
    water use intensity, indoor water use, waste diversion rate, energy cost, electricity cost,
    second largest use floor area, third largest use GFA, data center floor area, retail area, office area,
    basement area, roof area, facade area, window to wall ratio, lot frontage, building depth,
    floor area ratio, land value, improvement value, market value, tax class, exemption status, year altered,
    years certified, audit due date, reason for non-compliance, data quality checker run, estimated values,
    temporary values, alert energy meter gaps, number of active meters, assessor name, certificate number,
    environment impact current, mains gas flag, low energy lighting, number of open fireplaces,
    extension count, number of heated rooms, hot water description, secondary heating, heating controls,
    floor description, solar water heating flag, air tightness, seismic zone, flood zone, fire sprinkler,
    condition rating, deferred maintenance, lease expiry, owned or leased, Endenergieverbrauch,
    Primärenergiebedarf, Energiebezugsfläche, Grundstücksfläche, Dachform, Heizungsart, Anzahl Wohnungen,
    Flurstück, Denkmalschutz, consommation d'énergie primaire, émissions de GES, période de construction,
    nombre de logements, type de chauffage, matériau des murs, référence cadastrale, número de viviendas,
    emisiones de CO2, zona climática, demanda de calefacción, volume lordo riscaldato, zona climatica comune,
    área construída, ano de construção, energielabel, byggår, uppvärmd area, energiklass, opførelsesår,
    powierzchnia użytkowa, rok budowy, год постройки, общая площадь, 지붕구조, 허가일, 착공일, 승강기 수,
    주차대수, "1차에너지소요량", 온실가스 배출량, 敷地面積, 構造種別, 耐震性, 结构类型, 占地面积]
- entities: [PhotovoltaicMeasurement, SolarEnergy]
  decoys: [PV1 voltage, PV2 input voltage, bus voltage, isolation resistance, residual current, fan speed,
    derating mode, power limit setpoint, reactive power setpoint, inverter count, number of panels,
    module type, array area, albedo, diffuse irradiance, direct normal irradiance, reference cell irradiance,
    rear side irradiance, sunshine hours, peak sun hours, snow depth, shading loss, clipping loss,
    system losses, degradation rate, uptime, downtime, logger signal, battery discharge, battery voltage,
    consumption, direct consumption, autarky rate, Autarkiegrad, Direktverbrauch, spezifischer Ertrag,
    Betriebsstunden, Vergütung, Batterieladung, ensoleillement, taux d'autoconsommation, taux de charge,
    horas equivalentes, rendimiento, irraggiamento, tensione stringa, 발전시간, 이용률, 풍속, 日射量,
    等效小时数, 收益, standard coal saved]
- entities: [StorageBatteryMeasurement]
  decoys: [charge cutoff voltage, discharge cutoff voltage, cell voltage spread, highest voltage cell number,
    number of cells, number of modules online, insulation resistance, contactor state, fan status,
    coolant flow, humidity, cumulative charged energy, cumulative discharged energy, daily charge amount,
    available charge power limit, power setpoint, equivalent full cycles, elapsed time, step duration,
    test protocol, specific capacity, dQ/dV, electrolyte, cathode material, revenue, grid import, grid export,
    누적 충전량, 绝缘电阻, 单体压差]
- entities: [AirQualityObserved]
  decoys: [PM2.5 flag, PM2.5 validity, SO2 status, CO units, NO2 data capture, ozone exceedance days,
    "98th percentile", annual limit, guideline value, instrument type, measurement technique, inlet height,
    sampling flow rate, filter ID, calibration factor, zero drift, span check, working electrode voltage,
    auxiliary electrode, sensor raw signal, absolute humidity, mixing height, cloud cover, hours of snow,
    elemental carbon, organic carbon, chloride, zinc, copper, chromium, "1,3-butadiene", hydrogen chloride,
    Ammoniak, Toluol, ammoniac, taux de saisie, tolueno, hidrocarburos totales, técnica de medida, 측정망,
    非甲烷总烃, distance to kerb, hospital admissions, emission tonnes]
- entities: [IndoorEnvironmentObserved]
  decoys: [heating demand, cooling demand, reheat valve, compressor runtime, auxiliary heat runtime,
    fan runtime, schedule mode, radiator valve opening, blind position, light switch state, ventilation rate,
    air changes per hour, duct static pressure, differential pressure, filter status, floor temperature,
    water temperature, operative temperature, comfort vote, mould index, virus risk, colour temperature,
    sound pressure, Lärmpegel, Fensterkontakt, Ventilstellung, température de consigne, niveau sonore, ruido,
    포름알데히드, 라돈, 甲醛]
- entities: [WaterConsumptionObserved, SmartMeteringObservation]
  decoys: [meter make, meter age, dial count, reading route, reader ID, skip code, billing cycle,
    days of service, fixed charge, arrears, payment status, consumption band, average per day,
    change from last year, budget allocation, irrigated area, lot size, correction factor, Brennwert,
    Zustandszahl, Abwassergebühr, diamètre du compteur, abonnement, número de abonados, 구경, 업종]
- entities: [ConsumptionCost]
  decoys: [meter read type, contract number, supplier account manager, budget, variance, price index,
    tax exemption, discount rate, standing charge rate, billing frequency, number of customers,
    weather adjustment, CO2 factor, Rechnungsnummer, Zahlungsziel, numéro de facture, puissance souscrite,
    número de factura, potencia contratada, 납기일]
- entities: [GreenEnergyGenerator, GreenEnergyMeasurement]
  decoys: [curtailed energy, storage capacity, reservoir level, inflow, head height, panel area, land area,
    number of modules, mounting type, connection point, substation, permit date, auction round,
    support scheme, certificate number, investment, jobs created, homes powered, emissions avoided,
    heat output, availability factor, imbalance price, reserve margin, transmission losses]
- entities: [EVChargingStation]
  decoys: [cable length, number of sessions, utilisation rate, average session length, queue time,
    overstay minutes, requested departure, requested energy, user type, membership, fleet name, odometer,
    licence plate, distance from home, meter start, meter stop, error code, maintenance contract,
    funding source, installation cost, photo, rating, amenities, on street, renewable supply,
    Art der Ladeeinrichtung, Ladedauer, durée de charge, implantation, duración, 이용자 제한, 설치년도,
    充电时长]
# Terms of real tables that the encoder does not take for paraphrases.
- attribute: location
  aliases: [point geometry, easting, Breitengrad, Längengrad, долгота]
- attribute: address
  aliases: [소재지]
- attribute: address.streetAddress
  aliases: [logradouro]
- attribute: address.streetNr
  aliases: [número de portal]
- attribute: address.postalCode
  aliases: [zip code]
- attribute: address.addressRegion
  aliases: [state name, département, 시도]
- attribute: address.district
  aliases: [neighborhood, ward, Bezirk]
- attribute: alternateName
  aliases: [alias]
- attribute: areaServed
  aliases: [coverage area]
- attribute: dateModified
  aliases: [last updated]
- attribute: description
  aliases: [descriptive text]
- attribute: id
  aliases: [Kennung, 식별자]
- attribute: dateObserved
  entities: [WeatherObserved, ACMeasurement, DeviceMeasurement, PhotovoltaicMeasurement, BatteryStatus, StorageBatteryMeasurement,
    IndoorEnvironmentObserved, AirQualityObserved]
  aliases: [Messzeitpunkt]
- attribute: observationDateTime
  entities: [SolarEnergy]
  aliases: [Messzeitpunkt]
- attribute: dateObserved
  entities: [WeatherObserved, AirQualityObserved, IndoorEnvironmentObserved]
  aliases: [start time, end time, period start, date de début, date de fin]
- attribute: dateObservedTo
  aliases: [billing period end, data fine]
- attribute: dateEnergyMeteringStarted
  aliases: [counting since, meter reset date, last counter reset]
- attribute: refDevice
  entities: [WeatherObserved, AirQualityObserved]
  aliases: [station code, weather station ID, monitoring site ID, site code, site number, sensor ID, code station,
    código de estación, estación, codice stazione, código da estação, 측정소코드, 観測所番号, 測定局コード, kod stacji]
- attribute: temperature
  entities: [WeatherObserved, WeatherForecast, AirQualityObserved]
  aliases: [outdoor temperature, outside temperature, Außentemperatur, température extérieure, buitentemperatuur,
    외기온도]
- attribute: relativeHumidity
  entities: [WeatherObserved, WeatherForecast, AirQualityObserved]
  aliases: [outdoor humidity, outside humidity]
- attribute: windSpeed
  aliases: [wind strength]
- attribute: precipitation
  aliases: [sademäärä]
- attribute: feelsLikeTemperature
  aliases: [wind chill, heat index, temperatura percepita]
- attribute: gustSpeed
  aliases: [peak wind speed, maximum wind speed, Windböe, Windspitze, rafale, racha máxima, rajada máxima, windstoot,
    최대순간풍속, 最大瞬間風速, порывы ветра]
- attribute: uVIndexMax
  aliases: [자외선지수]
- attribute: illuminance
  aliases: [조도]
- attribute: dewPoint
  aliases: [Taupunkt, Taupunkttemperatur, ponto de orvalho, 이슬점온도]
- attribute: snowHeight
  aliases: [적설, 적설량]
- attribute: streamGauge
  aliases: [gauge height]
- attribute: airTemperatureTSA.maxOverTime
  aliases: [maximum temperature, daily maximum air temperature, 최고기온]
- attribute: airTemperatureTSA.minOverTime
  aliases: [minimum temperature, 최저기온]
- attribute: aqiMajorPollutant
  aliases: [defining parameter]
- attribute: dayMinimum.relativeHumidity
  aliases: [minimum humidity]
- attribute: precipitationProbability
  aliases: [neerslagkans]
- attribute: dateIssued
  aliases: [model run time, forecast reference time, initialisation time, forecast creation time, fecha de elaboración]
- attribute: dateRetrieved
  aliases: [Abrufzeit]
- attribute: validFrom
  aliases: [forecast time, forecast date, valid time, target date, Vorhersagezeitpunkt, fecha de pronóstico, 예보시각,
    予報日時, 预报时间]
- attribute: validTo
  aliases: [expiry time]
- attribute: validity
  aliases: [forecast period]
- attribute: relativeHumidity
  entities: [WeatherObserved]
  aliases: [maximum relative humidity, minimum relative humidity]
- attribute: name
  entities: [WeatherForecast]
  aliases: [forecast location]
- attribute: relativeHumidity
  entities: [IndoorEnvironmentObserved]
  aliases: [inside relative humidity]
- attribute: sensorPlacement
  aliases: [Montageort]
- attribute: refDevice
  entities: [IndoorEnvironmentObserved, DeviceMeasurement, Battery]
  aliases: [device serial number, logger ID, 센서 ID, 设备编号]
- attribute: pm25
  aliases: [fine particulate matter, fine particles, particules fines, partículas finas, 초미세먼지, 微小粒子状物質, 细颗粒物]
- attribute: pm10
  aliases: [inhalable particles, respirable particulate matter, fijnstof, 미세먼지, 可吸入颗粒物]
- attribute: pm1
  aliases: [submicron particles, 극초미세먼지]
- attribute: no2
  aliases: [biossido di azoto, 二酸化窒素]
- attribute: nox
  aliases: [질소산화물]
- attribute: so2
  aliases: [dioxyde de soufre]
- attribute: co
  aliases: [一酸化炭素, 一氧化碳]
- attribute: pb
  aliases: [plomb, plomo, 납]
- attribute: tsp
  aliases: [total dust, Gesamtschwebstaub, 총부유분진, 总悬浮颗粒物]
- attribute: volatileOrganicCompoundsTotal
  aliases: [total VOC]
- attribute: airQualityLevel
  aliases: [air quality category, AQI category, health concern level]
- attribute: reliability
  aliases: [confidence of the reading, confidence]
- attribute: typeofLocation
  aliases: [indoor or outdoor]
- attribute: refDevice
  entities: [ACMeasurement, ThreePhaseAcMeasurement, SmartMeteringObservation]
  aliases: [meter ID, meter number, meter serial number, meter identifier, smart meter ID, metering point ID, Zählernummer,
    Zählpunkt, numéro de compteur, número de contador, meternummer, 表号, mätarnummer, numer licznika]
- attribute: refTargetDevice
  aliases: [monitored equipment, measured load, circuit name, Verbraucher]
- attribute: totalActiveEnergyImport
  aliases: [imported energy, energy from grid, forward active energy, peak consumption, off-peak consumption, index
      heures creuses]
- attribute: totalActiveEnergyExport
  aliases: [energy to grid]
- attribute: totalReactiveEnergyImport
  aliases: [Blindarbeit]
- attribute: totalReactiveEnergyExport
  aliases: [energía reactiva capacitiva, 진상 무효전력량]
- attribute: totalActivePower
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  aliases: [electrical load, load, demand, power demand, grid power, net power, current power usage]
- attribute: totalReactivePower
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  aliases: [global reactive power, sum of reactive power]
- attribute: totalDisplacementPowerFactor
  aliases: [fundamental power factor]
- attribute: phaseType
  entities: [ACMeasurement]
  aliases: [number of phases, supply type]
- attribute: phaseVoltage
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  aliases: [supply voltage, line to neutral voltage, average voltage, tensão, spanning, 전압, напряжение]
- attribute: current.N
  entities: [ACMeasurement, ThreePhaseAcMeasurement]
  aliases: [current in the neutral conductor, corriente de neutro, 중성선 전류]
- attribute: phaseToPhaseVoltage
  aliases: [Außenleiterspannung, tension composée]
- attribute: phaseToPhaseVoltage.L31
  aliases: [line voltage CA, CA线电压]
- attribute: thdCurrent
  aliases: [Oberschwingungsgehalt Strom, 전류 고조파 왜형률]
- attribute: totalConsumption
  aliases: [gas consumption, gas volume, Gasverbrauch]
- attribute: offPeakConsumption
  aliases: [night rate consumption]
- attribute: meterType
  aliases: [metered commodity, fuel type, service type]
- attribute: waterConsumption
  aliases: [consumption, meter reading, litres used, Zählerstand, consumo]
- attribute: alarmStopsLeaks
  aliases: [누수 경보]
- attribute: alarmTamper
  aliases: [fraud alarm, Manipulationsalarm, alarma de manipulación]
- attribute: alarmWaterQuality
  aliases: [reverse flow alarm, Rückflussalarm, retour d'eau, 역류 경보]
- attribute: alarmInProgress
  aliases: [alarm status]
- attribute: acquisitionStageFailure
  aliases: [no signal from meter]
- attribute: moduleTampered
  aliases: [removal alarm]
- attribute: waterType
  aliases: [hot or cold water]
- attribute: consumptionPoint
  aliases: [meter number, metering point, premise ID, 고객번호]
- attribute: energyConsumedAndCost.energyConsumed.value
  aliases: [energy consumed, gas consumption, natural gas usage, quantity billed]
- attribute: energyConsumedAndCost.totalCost.value
  aliases: [current charges]
- attribute: energyConsumedAndCost.energyType
  aliases: [fuel type, commodity, Energieträger, 에너지원]
- attribute: energyConsumedAndCost.supplyName
  aliases: [supply description]
- attribute: code
  aliases: [point of delivery number, Marktlokation]
- attribute: consumptionPointCategory
  aliases: [kind of installation]
- attribute: activePower
  entities: [PhotovoltaicMeasurement]
  aliases: [solar power, current production]
- attribute: totalActivePower
  entities: [SolarEnergy]
  aliases: [solar power, PV output, solar generation power, current production, 현재 출력]
- attribute: nominalPeakPowerGeneration
  aliases: [system size, rated DC capacity, nameplate capacity, monitored capacity, installierte Leistung, Anlagenleistung,
    puissance crête, 装机容量]
- attribute: refPhotovoltaicDevice
  aliases: [PV system ID, inverter ID, array ID, panel ID, plant ID, inverter serial number, site ID, Anlagennummer,
    Wechselrichter, identifiant de l'onduleur, 인버터 번호, 逆变器编号]
- attribute: energyGenerated
  aliases: [solar generation, solar energy produced]
- attribute: totalEnergyGenerated
  aliases: [lifetime production]
- attribute: maxSolarPowerMeasure
  aliases: [peak power, installed capacity, maximum possible generation, system size]
- attribute: voltage
  entities: [SolarEnergy]
  aliases: [output voltage]
- attribute: phaseCurrent.L1
  aliases: [R상 전류]
- attribute: modelName
  aliases: [type designation]
- attribute: hasModel
  aliases: [type designation]
- attribute: id
  entities: [Boiler, Chiller, Pump]
  aliases: [equipment ID, unit ID, Anlagennummer]
- attribute: serialNumber
  aliases: [製造番号]
- attribute: documentation
  aliases: [fiche technique]
- attribute: installationMode
  aliases: [type de pose]
- attribute: possibilityOfUse
  aliases: [stationary or mobile, mobility]
- attribute: typeOfUse
  aliases: [indoor outdoor rating, installation environment]
- attribute: application
  aliases: [target use]
- attribute: protectionIP
  aliases: [Schutzart, grado de protección]
- attribute: NominalPower
  aliases: [peak power, panel wattage, watt peak, puissance crête, 额定功率]
- attribute: moduleSTC.Isc
  aliases: [Kurzschlussstrom, corriente de cortocircuito, 단락전류, 短絡電流, 短路电流]
- attribute: moduleSTC.Impp
  aliases: [MPP-Strom]
- attribute: moduleSTC.Umpp
  aliases: [MPP-Spannung]
- attribute: moduleNOCT.Isc
  aliases: [short circuit current at NOCT]
- attribute: moduleNOCT.Umpp
  aliases: [maximum power voltage at NOCT]
- attribute: cellOperatingTemperature
  aliases: [nominal module operating temperature]
- attribute: temperatureCoefficient.Isc
  aliases: [current temperature coefficient]
- attribute: cellType
  aliases: [module technology, PV technology]
- attribute: moduleDimension
  aliases: [외형 치수]
- attribute: moduleDimension.length
  aliases: [long side, Länge]
- attribute: moduleDimension.width
  aliases: [short side]
- attribute: moduleDimension.thickness
  aliases: [épaisseur]
- attribute: cellDimension
  aliases: [wafer size]
- attribute: panelWeight
  aliases: [중량]
- attribute: panelYieldCurve
  aliases: [output over the years, annual degradation]
- attribute: nominalPowerAC
  aliases: [continuous output power]
- attribute: nominalPowerDC
  aliases: [DC input power, maximum DC power, maximum PV input power, potencia de entrada CC, 最大输入功率]
- attribute: maxOutputPowerAC
  aliases: [maximum apparent power, maximale Scheinleistung]
- attribute: nominalVoltageAC
  aliases: [grid voltage]
- attribute: nominalVoltageDC
  aliases: [额定输入电压]
- attribute: nominalFrequencyAC
  aliases: [Nennfrequenz]
- attribute: operatingVoltageDC
  aliases: [Eingangsspannungsbereich]
- attribute: operatingAmpereDC.max
  aliases: [maximaler Eingangsstrom, 最大输入电流]
- attribute: operatingFrequencyAC
  aliases: [Frequenzbereich]
- attribute: nbInputParallelDC
  aliases: [strings per MPPT]
- attribute: moduleYieldRate.euro
  aliases: [weighted efficiency]
- attribute: self-consumption
  aliases: [夜间自耗电]
- attribute: noiseLevel
  aliases: [Geräuschemission]
- attribute: topology
  aliases: [isolation type, transformerless, Schaltungskonzept]
- attribute: protectionIK
  aliases: [IK code, Stoßfestigkeit]
- attribute: stateOfCharge
  aliases: [état de charge, 충전율, 충전상태]
- attribute: stateOfHealth
  aliases: [capacity retention, 배터리 건강도]
- attribute: activePower
  entities: [StorageBatteryMeasurement]
  aliases: [battery power, charge power, storage power]
- attribute: current
  entities: [StorageBatteryMeasurement]
  aliases: [DC current, Batteriestrom]
- attribute: openCircuitVoltage
  aliases: [no-load voltage, resting voltage, tension à vide]
- attribute: batteryStatus
  aliases: [charging state, charge or discharge, operating state, 충방전 상태, 充放电状态]
- attribute: refStorageBatteryDevice
  aliases: [cell ID, 배터리 번호, 电池编号]
- attribute: dcPowerInput
  aliases: [charge voltage, Ladespannung, 충전 전압]
- attribute: dcPowerOutput
  aliases: [battery voltage, terminal voltage, nominal voltage, Batteriespannung, 배터리 전압]
- attribute: autonomyTime
  aliases: [run time, backup time, battery runtime, Überbrückungszeit]
- attribute: rechargeTime
  aliases: [time to full charge]
- attribute: statusPercent
  aliases: [battery level, Ladezustand, niveau de batterie, 电量]
- attribute: id
  entities: [GreenEnergyGenerator]
  aliases: [plant ID, generator ID, plant code, installation number, Anlagenschlüssel]
- attribute: generationSources
  aliases: [technology, technology type, tecnología]
- attribute: maxSolarPowerGenerated
  aliases: [PV capacity]
- attribute: maxEolicPowerGenerated
  aliases: [turbine rated power]
- attribute: selfConsumption
  aliases: [own use]
- attribute: hydroPowerGenerated
  aliases: [Laufwasser]
- attribute: biomassPowerGenerated
  aliases: [바이오, 生物质发电]
- attribute: refGreenEnergyGenerator
  aliases: [plant ID, generating unit, 발전기 번호]
- attribute: id
  entities: [Building]
  aliases: [property ID, building number, facility ID, building code, building reference number, Gebäude-ID, Gebäudenummer,
    código del edificio, codice edificio, 관리건축물대장PK, 建物ID]
- attribute: name
  entities: [Building]
  aliases: [Liegenschaft]
- attribute: category
  entities: [Building]
  aliases: [primary use, use type, occupancy type, facility type, primary space usage, dwelling type, operation
      type, Gebäudefunktion, Nutzungsart, usage principal, destinazione d'uso, tipo de uso]
- attribute: floorsAboveGround
  aliases: [stories]
- attribute: peopleCapacity
  aliases: [aforo]
- attribute: occupier
  aliases: [inquilino]
- attribute: containedInPlace
  aliases: [surrounding plot geometry]
- attribute: location
  entities: [Building]
  aliases: [building outline, footprint polygon]
- attribute: openingHours
  aliases: [hours of operation, 운영시간, 이용가능시간]
- attribute: id
  entities: [BuildingOperation]
  aliases: [job number, permit number]
- attribute: operationType
  aliases: [permit type, Maßnahmenart]
- attribute: endDate
  aliases: [target completion date]
- attribute: refBuilding
  aliases: [facility]
- attribute: operationSequence
  aliases: [step number, task order]
- attribute: refRelatedBuildingOperation
  aliases: [parent work order, preceding operation]
- attribute: refRelatedDeviceOperation
  aliases: [equipment ID]
- attribute: id
  entities: [EVChargingStation]
  aliases: [station ID, 충전소ID]
- attribute: stationName
  aliases: [nom de la station]
- attribute: chargingUnitId
  aliases: [port number, connector ID, charging post number, Ladepunkt-ID, identifiant du point de charge, 充电桩编号]
- attribute: network
  aliases: [Ladenetz]
- attribute: socketNumber
  aliases: [numero di prese]
- attribute: capacity
  aliases: [charging bays, number of stalls, vehicles charged at once, parking spaces for charging]
- attribute: status
  entities: [EVChargingStation]
  aliases: [availability]
- attribute: chargeType
  aliases: [free or paid]
- attribute: allowedVehicleType
  aliases: [vehicles served, maximum vehicle class]
- attribute: startDateTime
  aliases: [plug in time, connection time]
- attribute: endDateTime
  aliases: [unplug time, disconnect time]
- attribute: taxAmountCollected
  aliases: [VAT amount]
- attribute: transactionId
  aliases: [charging session number, 订单号]
- attribute: transactionType
  aliases: [mode of payment, authentication method]
- attribute: id
  entities: [Device]
  aliases: [meter ID]
- attribute: controlledProperty
  entities: [Device]
  aliases: [measured quantity, measured parameter, Messgröße, grandeur mesurée, 측정 항목]
- attribute: controlledAsset
  aliases: [equipment served, attached to]
- attribute: batteryLevel
  entities: [Device]
  aliases: [battery, battery percentage, remaining battery, battery charge, 배터리 잔량, 电池电量]
- attribute: rssi
  aliases: [신호 세기]
- attribute: deviceState
  aliases: [online status]
- attribute: dateFirstUsed
  aliases: [in service since]
- attribute: firmwareVersion
  aliases: [固件版本]
- attribute: hardwareVersion
  aliases: [board revision]
- attribute: softwareVersion
  aliases: [Softwarestand]
- attribute: ipAddress
  aliases: [network address]
- attribute: macAddress
  aliases: [hardware address]
- attribute: refDeviceModel
  aliases: [model, model number, model name, Modell, modèle, modelo, 모델명, 型号]
- attribute: supportedProtocol
  aliases: [radio type]
- attribute: configuration
  aliases: [configuration parameters]
- attribute: direction
  aliases: [inlet or outlet, entry or exit]
- attribute: dstAware
  aliases: [observes summer time]
- attribute: numValue
  aliases: [reading, measurement, result]
- attribute: controlledProperty
  entities: [DeviceMeasurement]
  aliases: [parameter, variable, metric, quantity measured, parameter name, grandeur, magnitud]
- attribute: measurementType
  aliases: [Messart]
- attribute: outlier
  aliases: [anomaly flag, abnormal reading, 이상치 여부]
- attribute: isContainedInBuildingSpace
  aliases: [local technique, 설치 장소]
- attribute: isContainedInPhysicalObject
  aliases: [enclosing unit, parent asset]
- attribute: isSubSystemOf
  aliases: [Anlage]
- attribute: nominalEnergyConsumption
  aliases: [burner capacity]
- attribute: heatTransferSurfaceArea
  aliases: [heating surface]
- attribute: waterStorageCapacity
  aliases: [tank volume, storage volume, water content, tank size, volume du ballon, 저탕 용량]
- attribute: isWaterStorageHeater
  aliases: [with hot water cylinder]
- attribute: operatingMode
  aliases: [burner control, modulation type]
- attribute: nominalPartLoadRatio
  aliases: [modulation range]
- attribute: waterInletTemperatureMax
  aliases: [maximum return temperature, maximale Rücklauftemperatur]
- attribute: waterInletTemperatureMin
  aliases: [minimum return temperature, minimale Rücklauftemperatur]
- attribute: nominalCapacity
  aliases: [tonnage, Kälteleistung, 制冷量]
- attribute: nominalEfficiency
  aliases: [reference COP, Leistungszahl, 성적계수]
- attribute: nominalPowerConsumption
  aliases: [소비전력]
- attribute: nominalCondensingTemperature
  aliases: [Verflüssigungstemperatur, 응축온도, 冷凝温度]
- attribute: nominalHeatRejectionRate
  aliases: [condenser heat load, Verflüssigerleistung]
- attribute: pumpFlowRateMax
  aliases: [rated flow, pump capacity]
- attribute: flowResistanceMax
  aliases: [maximum head, total dynamic head, shut-off head, Förderhöhe, hauteur manométrique, altura máxima, 양정,
    扬程]
- attribute: flowResistanceMin
  aliases: [minimum head]
- attribute: netPositiveSuctionHead
  aliases: [NPSH required, Haltedruckhöhe, 汽蚀余量]
- attribute: nomminalRotationSpeed
  aliases: [Nenndrehzahl]
- attribute: connectionSize
  aliases: [discharge diameter, diamètre de raccordement]
- attribute: id
  entities: [BuildingSpace]
  aliases: [room number]
- attribute: bounds
  aliases: [bounding box]
- attribute: buildingSpaceKind
  aliases: [Raumart]
- attribute: isSpaceOfBuilding
  aliases: [building name]
- attribute: isSpaceOfBuildingSpace
  aliases: [floor, level, Geschoss, étage, 층]
- attribute: address.addressRegion
  entities: [Building, WeatherObserved, WeatherForecast, ACMeasurement, SolarEnergy, SmartMeteringObservation, ConsumptionCost,
    ConsumptionPoint, GreenEnergyGenerator, GreenEnergyMeasurement, AirQualityObserved, EVChargingStation, WaterConsumptionObserved,
    Boiler]
  aliases: [state]
- attribute: refDevice
  entities: [PhotovoltaicDevice, InverterDevice]
  aliases: [parent device ID]
- attribute: refDevice
  entities: [IndoorEnvironmentObserved, DeviceMeasurement, Battery]
  aliases: [sensor ID]
- attribute: temperature
  entities: [StorageBatteryMeasurement]
  aliases: [pack temperature]
- attribute: id
  entities: [GreenEnergyGenerator]
  aliases: [unit ID]
- attribute: voltage
  entities: [EVChargingStation]
  aliases: [output voltage]
- attribute: id
  entities: [Device]
  aliases: [equipment ID]
- attribute: controlledProperty
  entities: [DeviceMeasurement]
  aliases: [Messgröße, 측정 항목]
- attribute: refDevice
  entities: [ACMeasurement, ThreePhaseAcMeasurement, SmartMeteringObservation]
  aliases: [sensor ID]
