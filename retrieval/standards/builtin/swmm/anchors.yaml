# Model-written.
- attribute: Name
  entities: [Conduit]
  paraphrases: [pipe identifier, pipe ID, pipe number, pipe name, conduit ID, conduit number, conduit identifier,
    sewer number, sewer main ID, gravity main identifier, main number, link ID, link name, pipe segment ID, segment
      number, pipe reference, pipe asset number, unique pipe identifier, culvert ID, culvert number, drain ID, storm
      pipe number, line number, reach ID, pipe code, pipe label, sewer line identifier, channel ID, name of the
      conduit, identification number of the pipe, pipe facility ID, 관거 번호, 관로 번호, 관거 관리번호, 관로 관리번호, 하수관로 번호, 관로명,
    관거명, 관 번호, 관거 ID, 관로 ID, 관거 식별번호, 관로 고유번호, 관거 코드, 관로 명칭, 하수관 식별자, 관거 일련번호, 링크 번호, 링크 ID, 암거 번호, 측구 관리번호, 연결관
      관리번호, 우수관 번호, 오수관 번호, 파이프 번호, 관로 구간 번호, 관거 고유 식별자, 管渠番号, 管路番号, 管きょ番号, 管渠ID, スパン番号, 管道编号, 管段编号, 管线编号, 管渠编码,
    排水管标识码, Haltungsname, Haltungsnummer, Haltungsbezeichnung, Leitungsnummer, Kanalnummer, identifiant du tronçon,
    identifiant de la canalisation, numéro de conduite, nom du collecteur, leidingnummer, strengnummer, naam leiding,
    código de tubería, identificador del tramo, número de colector]
  aliases: [PIPE_NO, PIPE_NUM, PIPE_REF, PIP_IDN, PIP_NUM, MAINID, SEG_ID, SEGMENTID, LINE_ID, LINE_NO, LINK_NO,
    COND_ID, CULV_ID, LAT_ID, SWR_ID, GM_ID, PSR, Pipe Segment Reference, PLR, pipe length reference, SEWER_NO,
    STM_PIPE_ID, SAN_PIPE_ID, arc_id, edge ID, 구간번호, 라인명, 路線番号, Haltung, HALT_NR, idcana, id_troncon, ID_CONDUITE,
    streng_id, ID_TRAMO, PIPE_ASSET, GRAVITYMAI, WW_PIPE_ID, SW_PIPE_ID, DRAIN_NO, CONDUIT_NO, 관거 NO, 관로 NO, 하수관
      ID, sewer ID]
- attribute: Name
  entities: [Junction]
  paraphrases: [manhole identifier, manhole ID, manhole number, manhole name, node ID, node name, node number,
    node reference, junction ID, junction number, structure ID, structure number, structure name,
    maintenance hole ID, maintenance hole number, access chamber ID, chamber reference, pit number, pit ID,
    manhole asset number, unique manhole identifier, manhole code, manhole label, manhole reference,
    inlet ID, sewer node identifier, name of the junction,
    identification number of the manhole, 맨홀 번호, 맨홀 관리번호, 하수맨홀 관리번호, 맨홀명, 맨홀 ID,
    맨홀 식별번호, 맨홀 고유번호, 맨홀 코드, 맨홀 명칭, 맨홀 일련번호, 노드 번호, 노드 이름, 노드 ID, 노드명,
    절점 번호, 절점명, 인공 번호, 우수맨홀 번호, 오수맨홀 번호, 빗물받이 관리번호, 물받이 번호, 집수정 번호,
    맨홀 고유 식별자, 人孔番号, マンホール番号, マンホールID, 人孔名, 節点番号, 检查井编号, 井编号, 节点编号,
    窨井编码, 检查井标识码, Schachtname, Schachtnummer, Schachtbezeichnung, Knotenname, Knotennummer,
    identifiant du regard, numéro de regard, nom du nœud, putnummer, putnaam, knoopnummer, código de pozo,
    identificador del nodo, número de pozo]
  aliases: [MHID, MH_NO, MH_NUM, MH_NAME, MH_REF, MANHOLE_NO, MANH_ID, MAN_IDN, MAN_NUM, NODE_NO, NODE_REF,
    STRUCT_ID, STRUC_NO, STR_ID, JUNC_ID, JCT_ID, CB_ID, PIT_NO, SMH_ID, STMH_ID, point ID, point number,
    STC25_REF, 측점명, 井号, 物探点号, 管点编号, Schacht, SCHACHT_NR, idouvr, id_regard, id_noeud, put_id,
    knooppunt, ID_POZO]

- attribute: Name
  paraphrases: [asset ID, asset identifier, asset number, facility ID, facility identifier, unique identifier, identifier,
    identification number, feature ID, asset code, asset name, asset reference, unique asset ID, element name, reference
      number, 시설물 관리번호, 시설물 번호, 시설 ID, 고유번호, 식별번호, 식별자, 자산 번호, 이름, 시설물명, 개체 번호, 管理番号, 施設番号, 设施编号, 标识码, Objektbezeichnung,
    identifiant, nom, naam, objectnummer, identificador, nombre]
  aliases: [ID, FTR_IDN, MNG_NUM, MNG_NO, MGT_NO, FACILITY_I, FAC_ID, ASSET_NO, ASSET_NUM, ASSETNUMBE, UNITID, COMPKEY,
    MUID, UNIQUE_ID, UFID, Label, GIS_ID, MXASSETNUM, asset key, inspireId, localId, FEAT_ID, equipment number,
    ASSET_TAG, 아이디, código, matricule, 编号, 지형지물 관리번호]
- attribute: FromNode
  entities: [Conduit]
  paraphrases: [upstream node, upstream manhole, upstream node ID, upstream manhole ID,
    upstream manhole number, upstream structure, upstream structure ID, upstream junction, upstream pit,
    upstream pit number, upstream maintenance hole, upstream node reference, upstream asset ID,
    upstream access point, from manhole, from manhole ID, from node ID, from structure, from junction,
    from pit, start node, start node ID, start manhole, starting manhole number, start structure, begin node,
    beginning manhole, inlet node, inlet junction, origin node, source node, first node, head node,
    node at the upstream end, manhole where the pipe starts, upper manhole, start node reference, 시작 노드,
    시점 노드, 상류 노드, 기점 노드, 유입 노드, 출발 노드, 시작 맨홀, 시점 맨홀, 상류 맨홀, 기점 맨홀,
    유입 맨홀, 시작 맨홀 번호, 시점 맨홀 번호, 상류 맨홀 번호, 기점 맨홀 번호, 시점 맨홀 관리번호,
    상류 맨홀 관리번호, 시작 맨홀 ID, 상류 맨홀 ID, 상류측 맨홀, 시점부 맨홀, 시작 절점, 상류 절점 번호,
    시점 노드 번호, 시작 노드 ID, 관로 시점 맨홀, 관거 상류 노드, 시점 시설물 관리번호,
    상류 맨홀명, 관이 시작되는 맨홀, 시점 번호, 上流人孔番号, 上流マンホール番号, 起点人孔, 始点ノード,
    上流側節点, 上流人孔ID, 起点编号, 起点井号, 上游节点, 上游检查井编号, 起始节点, 起始井编号,
    Anfangsschacht, Startschacht, Schacht oben, von Schacht, Anfangsknoten, oberer Knoten, Zulaufschacht,
    regard amont, nœud amont, nœud de départ, identifiant du regard amont, ouvrage amont, beginput,
    beginknoop, van put, bovenstroomse put, pozo inicial, nodo inicial, pozo aguas arriba, nodo de origen,
    pozo de inicio]
  aliases: [FROMMH, FROM_MH_ID, FRM_MH, FR_NODE, FNODE, FROM_ID, From, FROM_STRUC, FROM_MANHO, FROM_ASSET,
    FROM_POINT, US_MH, USMH_ID, US_NODE, us_node_id, US_ID, US_STRUCT, US_PIT, US_REF, UP_MH, UPMH_NO,
    UP_NODE, UP_MANHOLE, UP_STRUCT, UPS_MH, UPSTR_MH, UPSTRM_ID, UPSTREAM_M, UPSTREAM_N, Upstream_MH,
    UP_ASSETID, UP_FACILITYID, UNITID1, MAINCOMP1, Node1, MH1, START_MH, START_ID, ST_NODE, BEG_NODE, BEG_MH,
    BEG_IDN, S_POINT, 상류MH, 시점MH, 시점ID, 전맨홀, 起点点号, KnotenZulauf, VON_KNOTEN, S_OBEN, idnini,
    id_amont, REG_AMONT, knoop1, put1, KNP_IDE_1, NODO_INI, FROMSTRUCT, FROM_FACID, FROM_JUNCT, FRMNODE,
    UP_STR_ID, UPS_NODE, US_COMPKEY, US_UFID, U/S manhole, U/S pit no, MH_FROM, NODE_FROM, MH_UP, NODE_UP,
    upstream ID, 맨홀번호 시점, 맨홀번호 상류, 노드 시작, 시작점 ID, 상류 맨홀 NO]

- attribute: ToNode
  entities: [Conduit]
  paraphrases: [downstream node, downstream manhole, downstream node ID, downstream manhole ID,
    downstream manhole number, downstream structure, downstream structure ID, downstream junction,
    downstream pit, downstream pit number, downstream maintenance hole, downstream node reference,
    downstream asset ID, downstream access point, to manhole, to manhole ID, to node ID, to structure,
    to junction, to pit, end node, end node ID, end manhole, ending manhole number, end structure, stop node,
    finish manhole, outlet node, outlet junction, destination node, target node, last node, receiving manhole,
    node at the downstream end, manhole where the pipe ends, lower manhole, finish node reference, 끝 노드,
    종점 노드, 하류 노드, 종료 노드, 유출 노드, 도착 노드, 끝 맨홀, 종점 맨홀, 하류 맨홀, 종료 맨홀,
    유출 맨홀, 끝 맨홀 번호, 종점 맨홀 번호, 하류 맨홀 번호, 종료 맨홀 번호, 종점 맨홀 관리번호,
    하류 맨홀 관리번호, 종료 맨홀 ID, 하류 맨홀 ID, 하류측 맨홀, 종점부 맨홀, 끝 절점, 하류 절점 번호,
    종점 노드 번호, 끝 노드 ID, 관로 종점 맨홀, 관거 하류 노드, 하류 인공 번호, 종점 시설물 관리번호,
    하류 맨홀명, 관이 끝나는 맨홀, 종점 번호, 下流人孔番号, 下流マンホール番号, 終点人孔, 終点ノード,
    下流側節点, 下流人孔ID, 终点编号, 终点井号, 下游节点, 下游检查井编号, 终止节点, 终止井编号, Endschacht,
    Zielschacht, Schacht unten, bis Schacht, Endknoten, unterer Knoten, Ablaufschacht, regard aval, nœud aval,
    nœud d'arrivée, identifiant du regard aval, ouvrage aval, eindput, eindknoop, naar put,
    benedenstroomse put, pozo final, nodo final, pozo aguas abajo, nodo de destino, pozo de llegada]
  aliases: [TOMH, TO_MH_ID, TNODE, TO_ID, To, TO_STRUCTU, TO_STRUC, TO_ASSET, TO_POINT, DS_MH, DSMH_ID,
    DS_NODE, ds_node_id, DS_ID, DS_STRUCT, DS_PIT, DS_REF, DN_MH, DNMH_NO, DN_NODE, DOWN_MH, DWN_MH,
    DOWN_NODE, DN_MANHOLE, DN_STRUCT, DWNSTR_MH, DNSTRM_ID, Downstream_MH, DN_ASSETID, DN_FACILITYID, UNITID2,
    MAINCOMP2, Node2, MH2, END_MH, END_ID, ED_NODE, END_IDN, E_POINT, 하류MH, 종점MH, 종점ID, 후맨홀,
    终点点号, 连接点号, KnotenAblauf, NACH_KNOTEN, S_UNTEN, idnterm, id_aval, REG_AVAL, knoop2, put2,
    KNP_IDE_2, NODO_FIN, TOSTRUCT, TO_FACID, TO_JUNCTIO, DNSTRMH, DN_STR_ID, DNS_NODE, DS_COMPKEY, DS_UFID,
    D/S manhole, D/S pit no, MH_TO, NODE_TO, MH_DOWN, NODE_DN, downstream ID, 맨홀번호 종점, 맨홀번호 하류,
    노드 끝, 끝점 ID, 하류 맨홀 NO]

- attribute: Shape
  entities: [Conduit]
  paraphrases: [pipe shape, cross-section shape, cross section, section shape, sewer shape, culvert shape, barrel
      shape, channel shape, main shape, shape of the pipe, shape of the cross-section, cross-section type, section
      type, pipe profile, profile shape, profile type, conduit form, pipe cross section, conduit cross-section,
    shape type, shape code, shape description, pipe section form, drain shape, circular or box, sectional shape
      of the sewer, upstream pipe shape, culvert section type, form of the conduit, 관 모양, 관 형태, 관 형상, 관로 형태, 관로
      형상, 관로 모양, 관거 형상, 단면 형상, 단면 형태, 단면 모양, 단면 형식, 단면 종류, 단면 유형, 관거 단면, 관거 단면 형태, 관로 단면 형상, 하수관 형태, 하수관거 형상, 하수관로
      모양, 암거 형상, 측구 형태, 수로 형상, 횡단면 형상, 형상, 모양, 형태, 형상 코드, 형태 구분, 단면 구분, 관 단면 형식, 원형 박스 구분, 관거 형식, 통수 단면 형상, 연결관
      형태, 断面形状, 管渠形状, 管形状, 形状, 断面形, 管きょ断面, 形状区分, 断面形式, 管道形状, 截面形状, 断面类型, 管渠断面形式, Profilart, Profilform, Querschnittsform,
    Rohrprofil, Profiltyp, Kanalprofil, forme de la section, forme de la canalisation, forme, type de section, forme
      de conduite, vorm, profielvorm, vorm leiding, buisvorm, doorsnedevorm, forma, forma de la sección, tipo de
      sección, sección transversal, forma del conducto]
  aliases: [FOR_CDE, FOR_NAM, FORM_CD, SHP_CDE, SHAPE_CD, PIPESHP, PIP_SHAPE, P_SHAPE, XSECT, XSECTION, XS_SHAPE,
    X_SECT_SHAPE, CROSS_SECT, CROSSSECTI, SECT_SHAPE, SEC_TYPE, CULV_SHAPE, COND_SHAPE, SEWER_SHAP, SHAPE_DESC,
    US_SHAPE, DS_SHAPE, Profile, Form, SewerPipeShape, 시설물 형태, 시설물 형태 코드, 구조물 형상, 구조물 형태 코드, 시설 형태, 단면, Profil,
    PROFILKZ, PRO_VRM, sectcana, FORME_SECT, SECCION, cross-sectional form]
- attribute: Thickness
  entities: [Conduit]
  paraphrases: [wall thickness, pipe wall thickness, pipe thickness, thickness of the pipe wall, conduit wall thickness,
    shell thickness, barrel wall thickness, culvert wall thickness, nominal wall thickness, side wall thickness,
    sewer wall thickness, 관 두께, 관로 두께, 두께, 관벽 두께, 벽 두께, 벽체 두께, 하수관 두께, 관체 두께, 암거 벽체 두께, 측벽 두께, 파이프 두께, 관의 벽 두께,
    管厚, 管の厚さ, 壁厚, 管壁厚度, 管道壁厚, Wandstärke, Wanddicke, Rohrwanddicke, épaisseur, épaisseur de paroi, épaisseur de
      la conduite, wanddikte, espesor, espesor de pared, espesor del tubo]
  aliases: [THK, THICK, WALL_THK, WALL_THICK, WALLTHICKN, PIP_THK, PIPE_THICK, W_THICK, THKNS, wall gauge, 관후, WANDST,
    EPAISS, minimum wall thickness]
- attribute: Diameter
  entities: [Conduit]
  paraphrases: [pipe diameter, inner diameter, internal diameter, inside diameter, nominal diameter,
    pipe size, nominal size, nominal bore, pipe bore, internal bore, sewer diameter, main diameter, main size,
    conduit size, culvert diameter, lateral diameter, drain diameter, diameter of the pipe,
    inside pipe diameter, nominal pipe size, sewer size, barrel diameter, equivalent diameter,
    pipe diameter or height, upstream pipe diameter, diameter in inches, diameter in millimetres,
    existing pipe size, design diameter, measured diameter, host pipe diameter, 관 지름, 관 직경, 관로 직경,
    관거 직경, 관로 지름, 직경, 지름, 내경, 관 내경, 안지름, 구경, 관 구경, 호칭경, 호칭 지름, 공칭 직경,
    하수관 직경, 하수관 관경, 관거 관경, 관로 관경, 원형관 관경, 원형관 직경, 연결관 관경, 파이프 직경,
    관 크기, 관 규격, 관거 규격, 관로 규격, 기존 관경, 계획 관경, 표준 관경, 관의 내부 지름, 배수관 구경,
    管径, 内径, 呼び径, 口径, 管の直径, 管渠径, 直径, 管道直径, 公称直径, 管道内径, 管径尺寸, Durchmesser,
    Nennweite, Innendurchmesser, Rohrdurchmesser, lichte Weite, diamètre, diamètre nominal,
    diamètre intérieur, diamètre de la conduite, binnendiameter, buisdiameter, leidingdiameter, diámetro,
    diámetro interior, diámetro nominal, diámetro de la tubería, pipe internal diameter, storm pipe size,
    sanitary pipe diameter, 관 안쪽 지름, 오수관 관경, 우수관 관경, 실측 관경]
  aliases: [STD_DIP, PIP_DIP, STD_VEL, PIP_VEL, DIP, DIA, DIAM, DIAMTR, DN, NB, PIPE_DIA, PIPEDIAM,
    PIPE_DIAME, PIPE_SZ, NOM_DIA, NOM_DIAM, NOMINAL_DI, INT_DIA, INNER_DIA, INTERNAL_D, DIA_MM, DIAM_IN,
    SIZE_MM, Size, Geom1, DIM1, SIZE1, dimension 1, Height, pipe height, box height, culvert height,
    conduit height, section height, internal height, Rise, culvert rise, vertical dimension, PIPEHT, PIPE_HGT,
    MAINHEIGHT, HEIGHT_MM, US_DIAM, DS_DIAM, full depth, Ø, 규격, 높이, 세로, 세로 길이, 박스 높이, 암거 높이,
    관거 높이, 단면 높이, 내공 높이, 측구 높이, 규격 세로, 규격 높이, 단면 규격, 高さ, 内法高, 断面高, 渠高,
    断面尺寸, Profilhöhe, lichte Höhe, Dimension, hauteur, hauteur de la section, DIAMETRE_N, hoogte,
    hoogte leiding, PRO_HGT, altura de la sección, alto, D, PIPESIZE_IN, PIPE_DIM, pipe dimensions, DIAMETER1,
    DIAMETER_M, DIAMETER_I, NOMINALDIA, NOM_SIZE, MAIN_DIA, PIPE_HEIGH, diameter or rise, 관경 높이, 규격 H,
    암거 세로 길이, 박스 세로, 세로 규격, DURCHM]

- attribute: SedimentHeight
  entities: [Conduit]
  paraphrases: [sediment depth, depth of sediment, silt depth, silt level, depth of silt in the pipe,
    deposit depth, height of deposits, sediment thickness, sediment layer thickness, sludge depth,
    debris depth, accumulated sediment, sediment level, siltation depth, grit depth, 퇴적 높이, 퇴적 깊이,
    퇴적고, 퇴적심, 퇴적물 두께, 퇴적 두께, 퇴적토 높이, 토사 퇴적 높이, 토사 깊이, 침전물 높이,
    관내 퇴적 깊이, 준설토 두께, 쌓인 토사의 높이, 堆積深, 堆積厚, 土砂堆積深さ, 淤积深度, 淤泥厚度,
    沉积物高度, Ablagerungshöhe, Sedimenthöhe, hauteur de dépôt, slibdikte,
    sedimenthoogte, altura de sedimentos, espesor de sedimento]
  aliases: [SED_DEPTH, SED_HGT, SED_HT, SEDIMENT_D, SILT_DEP, SILT, Sediment, filled depth, 퇴적량, 퇴적물,
    积泥深度]

- attribute: Roughness
  entities: [Conduit]
  paraphrases: [Manning's n, Manning roughness, Manning coefficient, Manning's roughness coefficient, pipe roughness,
    conduit roughness, hydraulic roughness, roughness value, roughness factor, friction coefficient, friction factor,
    surface roughness of the pipe, wall roughness, coefficient of roughness, Manning n value, bottom roughness,
    조도 계수, 조도, 매닝 계수, 매닝 조도계수, 맨닝 계수, 관 조도계수, 관거 조도, 관로 조도계수, 거칠기, 관 거칠기, 마찰 계수, 표면 거칠기, Manning 조도계수, 粗度係数, マニング係数,
    粗度, 糙率, 粗糙系数, 曼宁系数, 管道糙率, Rauheit, Rauigkeitsbeiwert, betriebliche Rauheit, rugosité, coefficient de rugosité,
    coefficient de Manning, ruwheid, wandruwheid, rugosidad, coeficiente de Manning, coeficiente de rugosidad]
  aliases: [n, n value, MANNING, MANN_N, ROUGH, ROUGH_COEF, Kutter's n, n값, Material, pipe material, conduit material,
    sewer material, main material, culvert material, lateral material, material type, material code, material description,
    material name, construction material, original material, host pipe material, pipe material type, wall material,
    made of, pipe composition, MAT, MATL, MTRL, MATER, PIPE_MAT, PIPE_MATL, PIPE_MATER, MAT_TYPE, MATL_CODE, MAT_CD,
    MAT_DESC, MATERIAL_T, MATERIAL_C, US_MAT, upstream pipe material, MOP_CDE, MOP_NAM, PIP_MOP, 관 재질, 관거 재질, 관로
      재질, 하수관 재질, 관 재질 코드, 재질 코드, 재질명, 재질 구분, 재질 종류, 관종, 관종 코드, 관종명, 관종 구분, 관 종류, 관 재료, 재료, 사용 자재, 관 자재, 암거 재질,
    측구 재질, 연결관 재질, 구조물 재질, 시설물 재질, 기존 관종, 파이프 소재, 管種, 管材質, 材質, 管材, 材质, 管道材质, 管道材料, Werkstoff, Rohrmaterial, Rohrwerkstoff,
    Materialart, matériau, matériau de la canalisation, matière, materiaal, materiaal leiding, buismateriaal, material
      de la tubería, matcat_id, pipe fabric, material of construction, PIPEMATERI, MAIN_MAT, CULV_MAT, MATERIALTY,
    MAT_ABBR, MATERIAL1, downstream pipe material, 관거 재료, 관로 관종, 管渠材質, MATERIAU_C, LEI_MAT]
- attribute: Length
  entities: [Conduit]
  paraphrases: [pipe length, sewer length, main length, segment length, section length, link length, lateral length,
    drain length, line length, reach length, length of the pipe, length of the conduit, measured length, actual
      length, as-built length, installed length, total length, plan length, horizontal length, true length, asset
      length, run length, length between manholes, manhole to manhole distance, distance between nodes, pipe length
      in feet, length in metres, design length, barrel length, channel length, centre to centre length, 관 길이, 관로
      길이, 길이, 관거 연장, 관로 연장, 관 연장, 하수관 길이, 하수관거 연장, 하수관로 연장, 구간 길이, 구간 연장, 구간 거리, 총 연장, 총 길이, 실연장, 실측 연장, 시공 연장,
    설치 연장, 매설 연장, 부설 연장, 시설 연장, 암거 연장, 측구 연장, 연결관 연장, 배수관 길이, 맨홀 사이 길이, 파이프 길이, 연장 길이, 대장 연장, 수로 길이, 설계 연장, 링크 길이,
    管渠延長, 管路延長, 区間延長, 延長, 管の長さ, 人孔間距離, スパン長, 管长, 管道长度, 管段长度, 长度, 管线长度, Länge, Haltungslänge, Rohrlänge, Leitungslänge,
    Kanallänge, longueur, longueur du tronçon, longueur de la canalisation, lengte, leidinglengte, strenglengte,
    longitud del tramo, longitud de la tubería]
  aliases: [BYC_LEN, PIP_LEN, LEN, LENG, LNGTH, LGTH, L, PIPELEN, PIPE_LENGT, PIPE_LGTH, SEG_LEN, LEN_FT, LEN_M,
    LENGTH_FT, LENGTH_M, ACT_LEN, MEAS_LEN, MEASUREDLE, ASB_LENGTH, REC_LENGTH, TOT_LEN, 3D length, 2D length, Shape_Length,
    Shape_Leng, SHAPE_LEN, Shape.STLength(), GIS length, calculated length, Footage, linear feet, Distance, 거리,
    단거리, 도형 길이, LAENGE, linéaire, longcana, LONG_TRONC, LEI_LEN, longitud, LENGTH_GIS, CALC_LEN, GEOM_LENGTH, ST_Length(shape),
    ASBUILTLEN, PLAN_LEN, RECORDEDLE, ACTUALLENG, MAIN_LEN, LENGTH_KM, 관거 거리, 관로 거리, 맨홀간 거리, slope length]
- attribute: InitialFlow
  entities: [Conduit]
  paraphrases: [initial discharge, starting flow, initial flow rate,
    flow at time zero, initial pipe flow, base flow, baseline flow, dry weather flow,
    average dry weather flow, dry weather discharge, initial conduit flow, background flow, 초기 유출량,
    초기 흐름, 시작 유량, 초기 관내 유량, 모의 시작 시 유량, 기저 유량, 기본 유량, 청천시 유량, 건기 유량,
    평시 유량, 청천시 하수량, 맑은 날 유량, 初期流量, 晴天時流量, 基底流量, 初始流量, 旱季流量, 旱流流量,
    Anfangsabfluss, Trockenwetterabfluss, Basisabfluss, débit initial, débit de temps sec, begindebiet,
    droogweerafvoer, caudal inicial, caudal de tiempo seco, caudal base]
  aliases: [InitFlow, INIT_Q, INI_FLOW, Q0, Q_INIT, DWF, ADWF, Q_DRY, DRY_FLOW, dry weather velocity,
    dry weather flow velocity, initial velocity, DWF velocity, 청천시 평균 유속, 청천시 관내 유속, 건기 유속,
    평시 유속, 초기 유속, 맑은 날 유속, 비강우시 유속, 晴天時流速, 旱季流速, DWA]

- attribute: MaximumFlow
  entities: [Conduit]
  paraphrases: [maximum flow rate, maximum discharge, peak flow, flow capacity, pipe capacity,
    hydraulic capacity, full flow capacity, design capacity, maximum allowed flow, flow limit,
    conveyance capacity, full pipe discharge, design flow, capacity, 최대 통수량, 통수 능력, 통수능, 통수량,
    허용 유량, 만관 유량, 최대 유출량, 최대 허용 유량, 관거 용량, 배수 능력, 설계 유량,
    계획 최대 유량, 한계 유량, 最大流量, 流下能力, 満管流量, 許容流量, 过流能力, 设计流量, 排水能力,
    maximaler Abfluss, Vollfüllungsabfluss, Abflusskapazität, débit maximal, débit capable,
    débit à pleine section, maximaal debiet, afvoercapaciteit, caudal máximo, capacidad hidráulica]
  aliases: [MaxFlow, QMAX, MAX_Q, Q_FULL, QCAP, CAP_CFS, CAPACITY_MGD, DES_FLOW, PWWF, wet weather flow,
    peak wet weather flow, 우천시 유량, 우천시 최대 하수량, 강우시 유량, 雨天時流量, Qvoll]

- attribute: SeepageLossRate
  entities: [Conduit]
  paraphrases: [seepage rate, seepage loss, seepage, leakage rate, leak rate, exfiltration rate,
    rate of seepage into the soil, pipe leakage, leakage loss, exfiltration loss,
    conduit seepage, seepage velocity, infiltration loss to the ground,
    누수율, 누수량, 누수 손실률, 침투 손실률, 침투 속도, 침투율, 침루 손실, 누출 속도, 누출률, 관거 누수 속도,
    삼출 속도, 물이 새는 속도, 토양 침투 손실, 漏水率, 漏水速度, 浸透損失率, 漏水量, 渗漏率, 渗漏速率,
    渗流损失, 外渗速率, Exfiltrationsrate, Sickerverlust, Versickerungsrate, Leckrate, taux de fuite,
    taux d'exfiltration, pertes par infiltration, lekverlies, exfiltratiesnelheid, tasa de filtración,
    tasa de fugas, pérdida por filtración]
  aliases: [SEEP_RATE, SEEP, SEEPAGE_RA, SEEP_LOSS, EXFIL, LEAK_RT, LOSS_RATE]

- attribute: FlapGate
  entities: [Conduit]
  paraphrases: [has flap gate, flap valve, flap valve fitted, flap gate installed, tide gate, tide flap, backflow
      preventer, backflow prevention gate, non-return valve, check valve, backwater valve, one-way gate, presence
      of a flap gate, reflux valve, 플랩 게이트, 플랩 게이트 유무, 플랩 밸브, 플랩 밸브 설치 여부, 역류 방지 밸브, 역류 방지 장치 유무, 역류 방지 수문, 역류 방지
      여부, 역지변, 역지 밸브 유무, 체크 밸브 여부, フラップゲート, フラップ弁の有無, 逆流防止弁, 拍门, 是否有拍门, 止回阀, 防潮门, Rückstauklappe, Rückschlagklappe,
    Froschklappe, clapet anti-retour, présence de clapet, terugslagklep, keerklep, válvula de retención, clapeta,
    compuerta antirretorno]
  aliases: [FLAP, FLAP_YN, HAS_FLAP, FLAP_VLV, Gated, NRV, BACKFLOW, duckbill, CHK_VALVE, 자동 수문 유무, 자동 문비]
- attribute: InletElevation
  entities: [Conduit]
  paraphrases: [upstream invert, upstream invert level, upstream pipe invert, upstream elevation,
    invert elevation at the upstream end, inlet invert, inlet invert elevation, inlet invert level,
    inlet level, start invert, start invert level, start invert elevation, start elevation, from invert,
    from invert elevation, beginning invert, upper invert, high end invert, upstream flow line,
    upstream flowline elevation, upstream bottom elevation, pipe bottom level at the start, upstream level,
    invert at the from node, as-built upstream invert, upstream bed level, 시작 관저고,
    상류 관저고, 기점 관저고, 상류측 관저고, 시점부 관저고, 관저고 시점, 관저고 상류, 시점 관저 표고,
    상류 관저 표고, 시점 관저 높이, 시작점 관저고, 유입 관저고, 유입부 관저고, 유입구 표고, 입구 표고,
    시점 바닥고, 상류 바닥 높이, 시점 인버트 표고, 상류 인버트고, 관거 시작 높이, 관로 시점 표고,
    시점 계획 관저고, 상류단 관 바닥 표고, 시점 저고, 시점 고도, 上流管底高, 起点管底高, 上流側管底高,
    始点管底高, 上流管底標高, 起点管底标高, 起点管底高程, 上游管底标高, 起点管内底标高, 进口底高程,
    Sohlhöhe oben, Sohlhöhe Anfang, Anfangssohlhöhe, Rohrsohle oben, Sohle am Anfangsschacht, radier amont,
    cote radier amont, fil d'eau amont, altitude du radier amont, cote amont, binnenonderkant buis begin,
    beginhoogte, cota de solera inicial, cota de batea inicial, cota de fondo aguas arriba, cota inicial,
    invert level upstream, pipe invert at the upstream manhole, upstream invert height, 상류 관 바닥 높이,
    시작 지점 관저 표고]
  aliases: [SBK_ALT, SBK_HSL, BEG_ALT, BEG_HSL, BEG_INV, UPELEV, UP_INV, UP_INVERT, UPINVELEV, UPS_INV,
    UPSTR_INV, UPSTREAM_I, UPSTREAMIN, US_INV, us_invert, US_INV_ELEV, USIL, US_IL_M, US_ELEV, US_LEVEL, USIE,
    UP_IE, UP_IL, UP_FL, INV_UP, INV_US, INVERT_UP, IE_UP, IL_US, ELEV_UP, FROM_INV, FROM_ELEV, FROM_IL,
    FROM_Z, START_INV, START_IL, ST_INV, INV_START, INVERT1, INV1, Z1, UpLevel, InElev, IN_INV, invert in,
    INLET_INV, INLET_ELEV, HIGH_INV, 관저고 상, 시점고, SohlhoeheZulauf, SOHLE_OBEN, SOH_O, zamont, FE_AMONT,
    RAD_AMONT, BOB begin, BOB1, bob van, BobBeginpuntLeiding, COTA_INI, US_INVERT_RL, UPSTREAM_RL, UP_INV_LVL,
    UPSTRMINV, INVERT_FROM, INV_ELEV_UP, UPPER_IE, START_LEVEL, 시점 EL, 관저고 1, 관저고 기점]

- attribute: OutletElevation
  entities: [Conduit]
  paraphrases: [downstream invert, downstream invert level, downstream pipe invert, downstream elevation,
    invert elevation at the downstream end, outlet invert, outlet invert elevation, outlet invert level,
    outlet level, end invert, end invert level, end invert elevation, end elevation, to invert,
    to invert elevation, stop invert, lower invert, low end invert, downstream flow line,
    downstream flowline elevation, downstream bottom elevation, pipe bottom level at the end,
    downstream level, exit invert, invert at the to node, as-built downstream invert, downstream bed level,
    끝 관저고, 하류 관저고, 종료 관저고, 하류측 관저고, 종점부 관저고, 관저고 종점, 관저고 하류,
    종점 관저 표고, 하류 관저 표고, 종점 관저 높이, 끝점 관저고, 유출 관저고, 유출부 관저고, 유출구 표고,
    출구 표고, 종점 바닥고, 하류 바닥 높이, 종점 인버트 표고, 하류 인버트고, 관거 끝 높이, 관로 종점 표고,
    종점 계획 관저고, 하류단 관 바닥 표고, 종점 저고, 종점 고도, 下流管底高, 終点管底高, 下流側管底高,
    末端管底高, 下流管底標高, 终点管底标高, 终点管底高程, 下游管底标高, 终点管内底标高, 出口底高程,
    Sohlhöhe unten, Sohlhöhe Ende, Endsohlhöhe, Rohrsohle unten, Sohle am Endschacht, radier aval,
    cote radier aval, fil d'eau aval, altitude du radier aval, cote aval, binnenonderkant buis eind,
    eindhoogte, cota de solera final, cota de batea final, cota de fondo aguas abajo, cota final,
    invert level downstream, pipe invert at the downstream manhole, downstream invert height,
    하류 관 바닥 높이, 끝 지점 관저 표고]
  aliases: [SBL_ALT, SBL_HSL, END_ALT, END_HSL, END_INV, DOWNELEV, DWNELEV, DN_ELEV, DN_INV, DN_INVERT,
    DNINVELEV, DWN_INV, DOWN_INV, DNSTR_INV, DOWNSTREAM_I, DS_INV, ds_invert, DS_INV_ELEV, DSIL, DS_IL_M,
    DS_ELEV, DS_LEVEL, DSIE, DN_IE, DN_IL, DN_FL, INV_DN, INV_DS, INVERT_DOWN, IE_DN, IL_DS, ELEV_DN, TO_INV,
    TO_ELEV, TO_IL, TO_Z, END_IL, INV_END, INVERT2, INV2, Z2, DwLevel, OutElev, OUT_INV, invert out,
    OUTLET_INV, OUTLET_ELE, LOW_INV, 관저고 하, 종점고, SohlhoeheAblauf, SOHLE_UNTEN, SOH_U, zaval, FE_AVAL,
    RAD_AVAL, BOB eind, BOB2, bob naar, BobEindpuntLeiding, COTA_FIN, DS_INVERT_RL, DOWNSTREAM_RL, DN_INV_LVL,
    DNSTRMINV, INVERT_TO, INV_ELEV_DN, LOWER_IE, END_LEVEL, 종점 EL, 관저고 2, 관저고 말단]

- attribute: Width
  entities: [Conduit]
  paraphrases: [pipe width, box width, culvert width, channel width, section width, cross-section width, internal
      width, inside width, inner width, clear width, bottom width, sewer width, main width, barrel width, drain
      width, width of the box, width of the conduit, box culvert span, culvert span, clear span, pipe span, horizontal
      dimension, horizontal size, breadth, nominal width, width of a non-circular pipe, maximum width of the section,
    width in inches, 폭, 너비, 관 폭, 관로 폭, 관거 너비, 박스 폭, 암거 폭, 암거 너비, 단면 폭, 내폭, 내공 폭, 내부 폭, 수로 폭, 측구 폭, 개거 폭, 바닥 폭, 하폭,
    저폭, 가로, 가로 길이, 가로 폭, 가로 규격, 박스 가로, 암거 가로 길이, 관거 가로, 규격 폭, 사각형거 폭, 폭원, 하수관 폭, 가로 크기, 단면 가로 치수, 幅, 内幅, 内法幅, 管渠幅,
    断面幅, 水路幅, 横幅, 宽度, 渠宽, 断面宽度, 箱涵宽度, 底宽, 净宽, Breite, Profilbreite, lichte Breite, Kanalbreite, largeur, largeur
      de la section, largeur intérieure, largeur du dalot, breedte, breedte leiding, profielbreedte, ancho, anchura,
    ancho de la sección, ancho del conducto]
  aliases: [STD_HOL, PIP_HOL, WID, WDTH, WTH, W, PIPE_WID, PIPE_WDTH, BOX_W, BOX_WID, CULV_WIDTH, WIDTH_MM, WIDTH_IN,
    WIDTH_FT, INT_WIDTH, BOT_WIDTH, Span, SPAN_FT, Geom2, DIM2, SIZE2, dimension 2, diameter 2, second dimension,
    US_WIDTH, DS_WIDTH, 규격 가로, 밑변, 규격 B, PRO_BRE, LARG, P_BREITE, base width, gutter width, ditch width, Sohlbreite]
- attribute: Barrels
  entities: [Conduit]
  paraphrases: [barrel count, number of cells, cell count, number of parallel pipes, parallel pipe count,
    number of pipes, number of culvert barrels, number of conduits, number of openings, number of boxes,
    count of identical barrels, number of rows, pipes in parallel, number of spans, 련수, 연수, 열수,
    암거 련수, 박스 련수, 박스 연수, 관 열수, 병렬 관 개수, 배럴 수, 셀 개수, 통로 수, 관거 열 개수,
    나란한 관의 수, 수로 개수, 連数, 条数, 並列管数, 孔数, 并联管数, 箱涵孔数, Anzahl paralleler Rohre,
    Rohranzahl, Anzahl der Zellen, nombre de conduites parallèles, nombre de cellules, aantal buizen,
    aantal kokers, número de tubos, número de celdas]
  aliases: [NUM_BARREL, NO_BARRELS, NBARRELS, BARREL_CNT, NO_OF_PIPES, NUM_CELLS, Cells, PIPE_COUNT, PIP_LIN,
    SPH_LIN, 차선통로수, 련, 관 배열 수]

- attribute: InvertElevation
  entities: [Junction]
  paraphrases: [invert, invert level, manhole invert, manhole invert level, node invert,
    node invert elevation, junction invert, structure invert, bottom elevation, bottom level,
    manhole bottom elevation, base level, base elevation, floor level, floor elevation, chamber floor level,
    lowest invert, lowest invert level, pit invert level, elevation of the manhole bottom,
    bottom of structure, channel invert elevation, flow line elevation, centre invert, sump elevation,
    invert height above datum, as-built invert, surveyed invert level, maintenance hole invert,
    pit floor level, 바닥 표고, 바닥고, 맨홀 바닥고, 맨홀 저고, 저고, 맨홀 저면고, 저면 표고, 맨홀 하단 표고,
    하단고, 맨홀 바닥 높이, 바닥 레벨, 바닥 고도, 관저고, 맨홀 관저고, 관저 표고, 인버트 표고, 인버트고,
    인버트 높이, 맨홀 인버트 표고, 노드 바닥 표고, 절점 바닥고, 최저 관저고, 맨홀 저부 표고, 맨홀 하부 고도,
    맨홀 밑바닥 해발고도, 집수정 바닥고, 계획 바닥고, 저판고, 人孔底高, マンホール底高, 底面標高,
    インバート高, 管底高, 底高, 井底标高, 井底高程, 节点底高程, 检查井底标高, 内底标高, Sohlhöhe,
    Schachtsohle, Sohlenkote, Schachtsohlhöhe, Höhe der Sohle, cote radier, altitude du radier, radier,
    cote fil d'eau, cote de fond, élévation du radier, bodemhoogte, putbodem, bodemniveau,
    binnenonderkant put, cota de fondo, cota de solera, cota de batea, elevación del fondo,
    cota de fondo del pozo]
  aliases: [LMS_HSL, LMS_ALT, BOT_HSL, INV, IE, IL, INVERTELEV, INVERT_ELE, INVERT_EL, INVERT_LEV, INV_ELEV,
    INV_EL, INV_LVL, INV_LEVEL, INVERT_RL, IL_AHD, MH_INV, MH_INVERT, NODE_INV, BOT_ELEV, BOTTOM_ELE,
    BOTTOM_EL, BTM_ELEV, BASE_RL, BASE_ELEV, FLOOR_ELEV, LOW_INV, LOWEST_IL, SUMP_ELEV, FL_ELEV,
    chamber_floor, ELEV_INV, Z_INVERT, Z_BOTTOM, 바닥 EL, Sohle, SOHLHOEHE, zradier, Z_RAD, COTE_RAD, KNP_BOK,
    Z_FONDO]

- attribute: RimElevation
  entities: [Junction]
  paraphrases: [rim, rim level, cover level, cover elevation, lid level, lid elevation, top elevation, top level,
    ground level, ground elevation, surface level, surface elevation, ground surface elevation, manhole top elevation,
    manhole cover level, top of manhole, top of casting, top of cover, top of grate, grate elevation, frame elevation,
    top of structure, street level, road surface elevation, terrain elevation, natural surface level, elevation
      of the manhole lid, surveyed rim elevation, finished grade elevation, 지반고, 지반 표고, 지반 높이, 지표고, 지표면 표고, 지면 고도,
    맨홀 상단 표고, 맨홀 상부 표고, 맨홀 뚜껑 표고, 뚜껑 표고, 뚜껑고, 맨홀 천단고, 천단고, 맨홀 고도, 맨홀 표고, 노면 표고, 노면고, 현황 지반고, 계획 지반고, 노드 지반고, 절점
      지반고, 맨홀 상단 레벨, 뚜껑 상단 해발고도, 地盤高, 人孔地盤高, 蓋高, 天端高, 地表面標高, マンホール蓋標高, 地面标高, 地面高程, 井盖标高, 井盖高程, 井顶标高, Deckelhöhe,
    Geländehöhe, Geländeoberkante, Deckelkote, Schachtdeckelhöhe, cote tampon, cote du terrain naturel, altitude
      du tampon, élévation du couvercle, cote sol, maaiveldhoogte, putdekselhoogte, dekselhoogte, maaiveld, cota
      de tapa, cota de terreno, cota de rasante, elevación del brocal]
  aliases: [MOS_HSL, MOS_ALT, GRD_HSL, RIMELEV, RIM_ELEVAT, RIM_EL, RIM_Z, MH_RIM, ELEV_RIM, TOP_ELEV, TOP_EL, TOP_RL,
    LID_RL, LID_ELEV, COVER_LEV, COVER_LVL, COVER_RL, CVR_ELEV, CL, GL, FSL, GRND_ELEV, GND_ELEV, GROUND_ELE, GRD_LVL,
    SURF_ELEV, SURFACE_RL, GRATE_ELEV, TOC_ELEV, Elevation, ELEV, Z, Z coordinate, Altitude, 표고, 해발고도, 고도, Z 좌표,
    標高, GOK, DOK, Z_TAMPON, cote TN, MVD_NIV, Z_TAPA, RIM_HEIGHT, RIM_RL, COVERELEV, SURFACE_LE, SURFACELEV, TOP_OF_MH,
    TOP_GRATE, DEM elevation, LiDAR elevation, reduced level, Z_GROUND, 지반 EL, 상단 EL, 상단고, finished surface level,
    도로면 높이]
- attribute: MaxDepth
  entities: [Junction]
  paraphrases: [depth, maximum depth, total depth, depth of the manhole, structure depth, node depth, junction depth,
    chamber depth, pit depth, depth to invert, rim to invert, rim to invert depth, depth from cover to invert, depth
      to bottom, invert depth, manhole height, structure height, maintenance hole depth, full depth, depth below
      ground, maximum water depth, depth in feet, depth in metres, distance from rim to floor, access chamber depth,
    depth of structure, 최대 깊이, 심도, 맨홀 심도, 맨홀 높이, 맨홀 총 깊이, 전체 깊이, 맨홀 내부 깊이, 맨홀 최대 깊이, 최대 수심, 노드 깊이, 절점 깊이, 매설 심도,
    설치 깊이, 바닥까지 깊이, 지표에서 바닥까지의 깊이, 집수정 깊이, 물받이 깊이, 빗물받이 깊이, 하수맨홀 깊이, 맨홀 전체 높이, 평균 심도, 人孔深, 人孔深さ, マンホール深さ, 深さ, 最大水深,
    マンホール深, 井深, 检查井深度, 最大深度, 井底埋深, 深度, 窨井深度, Schachttiefe, Tiefe, maximale Tiefe, Gesamttiefe, Bauwerkstiefe, profondeur,
    profondeur du regard, profondeur maximale, profondeur au radier, hauteur du regard, diepte, putdiepte, hoogte
      put, profundidad, profundidad del pozo, profundidad máxima, altura del pozo]
  aliases: [DEP, DPTH, MH_DEPTH, MHDPTH, MH_DEP, MAN_DEP, MNH_DEP, STD_DEP, MANHOLE_DE, MAX_DEP, MAX_D, DEPTH_FT,
    DEPTH_M, DEPTH_MM, TOT_DEPTH, STRUC_DEPTH, STR_DEPTH, INV_DEPTH, DEPTH_TO_I, DEPTH_INV, RIM_TO_INV, RIM2INV,
    MEAS_DEPTH, measure down, MH_HEIGHT, Height, Ymax, WELL_DEEP, 높이, 맨홀 H, 埋深, S_TIEFE, PROF, PROFOND, PROF_REG,
    PROFUND, overall depth, 구조물 깊이, 실측 깊이, catch basin depth, 깊이, measured depth]
- attribute: InitialDepth
  entities: [Junction]
  paraphrases: [starting water depth, initial water level,
    depth of water at time zero, initial node depth, starting depth, initial depth of water,
    standing water depth, initial stage, starting water level, initial manhole water depth, base water depth,
    초기 수위, 초기 깊이, 시작 수심, 초기 물 깊이, 맨홀 초기 수심, 모의 시작 시 수심, 노드 초기 수위,
    최초 수심, 평시 수심, 청천시 수심, 初期水深, 初期水位, 開始時水深, 初始水深, 初始水位,
    起始水深, 节点初始深度, Anfangswasserstand, Anfangswassertiefe, Startwasserstand, hauteur d'eau initiale,
    profondeur initiale, niveau initial, initiële waterdiepte, beginwaterstand, profundidad inicial,
    calado inicial, nivel inicial del agua]
  aliases: [InitDepth, INIT_DEP, INI_DEPTH, INIT_D, INITIAL_DE, INIT_WL, INIT_LEVEL, Y0, H0, D0, water depth,
    수심]

- attribute: SurchargeDepth
  entities: [Junction]
  paraphrases: [surcharge height, surcharge head, allowable surcharge, additional depth above the rim, pressure
      head before flooding, extra head above ground, maximum surcharge depth, depth of surcharge, surcharge allowance,
    sealed cover pressure head, surcharge level, overpressure head, 과부하 깊이, 서차지 깊이, 서차지 수심, 할증 수심, 추가 수심, 초과 수심,
    허용 압력 수두, 압력 수심, 월류 전 추가 수두, 맨홀 과부하 높이, 만관 초과 수심, 여유 수두, サーチャージ水深, サーチャージ深さ, 許容圧力水頭, 超载深度, 超载水深, 附加水深, 承压水头,
    Überstauhöhe, zulässige Druckhöhe, hauteur de mise en charge, profondeur de surcharge, surcharge admissible,
    overdrukhoogte, toelaatbare drukhoogte, profundidad de sobrecarga, altura de sobrepresión, head allowed above
      the manhole cover]
  aliases: [SurDepth, SUR_DEP, SURCH_DEP, SURCHARGE_D, SURCHG, Surcharge, Ysur, SRCH_DEPTH, SUR_HEAD, 뚜껑 위 허용 수두]
- attribute: PondedArea
  entities: [Junction]
  paraphrases: [ponding area, area of ponding, surface ponding area, ponded surface area, flood area, flooded area,
    floodable area, area of ponded water, inundation area, overflow storage area, pond area above the node, 침수 면적,
    담수 구역 면적, 저류 면적, 지표 저류 면적, 물 고임 면적, 월류 저류 면적, 범람 면적, 맨홀 상부 담수 면적, 침수 가능 면적, 연못 면적, 湛水面積, 浸水面積, 地表貯留面積, 积水面积,
    积水区面积, 地表蓄水面积, Überstaufläche, Überflutungsfläche, surface inondable, surface d'accumulation, aire de stockage
      en surface, bergend oppervlak, área de encharcamiento, área inundable, área de estancamiento, area available
      for ponding, surface flooding area, 지표 담수 면적, 물이 고이는 면적]
  aliases: [Aponded, POND_AREA, PONDED_ARE, PONDAREA_M2, APOND, Ponding, FLD_AREA, WOS_OPP, Einstaufläche, 淹没面积,
    surface storage area]
- attribute: X
  entities: [Junction]
  paraphrases: [easting, east coordinate, X position, X location, X value, coordinate X, manhole X coordinate, node
      X coordinate, manhole easting, node easting, grid easting, map X, projected X coordinate, east-west coordinate,
    X axis coordinate, UTM easting, state plane X, surveyed easting, structure easting, GPS X coordinate, easting
      coordinate, centre X, 좌표 X, X 좌표값, X축 좌표, 맨홀 X 좌표, 노드 X 좌표, 위치 X, X 위치, 동서 좌표, 동향 좌표, 횡좌표, 가로 좌표, 엑스 좌표, 평면
      직각 좌표 X, TM X 좌표, 좌표 정보 X, 지도 X 좌표, 측량 X 좌표, X座標, 座標X, 東西座標, X坐标, 坐标X, 横坐标, 东坐标, Rechtswert, Ostwert, X-Koordinate,
    Koordinate Ost, coordonnée X, X-coördinaat, coordenada X, coordenada este]
  aliases: [X_COORD, XCOORDINAT, X_COOR, X_CORD, X_CRD, X_CRDNT, XCO, COORD_X, POINT_X, X_POS, POS_X, LOC_X, GIS_X,
    GPS_X, GEO_X, MH_X, NODE_X, TM_X, UTM_X, UTMK_X, GRS80_X, WGS84_X, X_5186, SP_X, NZTM_X, NZTM_E, MGA_E, OS easting,
    RD_X, X_L93, X_LAMBERT, East, E, EAST_M, longitude, LON, LONG, LNG, LONGITUDE_DD, LON_DD, GPS longitude, decimal
      longitude, WGS84 longitude, manhole longitude, 경도, 경도 좌표, WGS84 경도, 맨홀 경도, 위치 경도, 동경, 経度, 经度, Längengrad,
    geografische Länge, RW, lengtegraad, KNP_XCO, longitud, este, X_FEET, X_METERS, X_GPS, X_MTM, X_WGS84, EASTING_X,
    MAP_EAST, GEOM_X, CENTROID_X, XCRD_VAL, 경도값, X값, abscisse, 중부원점 X 좌표]
- attribute: Y
  entities: [Junction]
  paraphrases: [northing, north coordinate, Y position, Y location, Y value, coordinate Y, manhole Y coordinate,
    node Y coordinate, manhole northing, node northing, grid northing, map Y, projected Y coordinate, north-south
      coordinate, Y axis coordinate, UTM northing, state plane Y, surveyed northing, structure northing, GPS Y coordinate,
    northing coordinate, centre Y, 좌표 Y, Y 좌표값, Y축 좌표, 맨홀 Y 좌표, 노드 Y 좌표, 위치 Y, Y 위치, 남북 좌표, 북향 좌표, 종좌표, 세로 좌표, 와이
      좌표, 평면 직각 좌표 Y, TM Y 좌표, 중부원점 Y 좌표, 좌표 정보 Y, 지도 Y 좌표, 측량 Y 좌표, Y座標, 座標Y, 南北座標, Y坐标, 坐标Y, 纵坐标, 北坐标, Nordwert,
    Y-Koordinate, Koordinate Nord, coordonnée Y, ordonnée, coordonnée nord, Y-coördinaat, coordenada Y, coordenada
      norte]
  aliases: [Y_COORD, YCOORDINAT, Y_COOR, Y_CORD, Y_CRD, Y_CRDNT, YCO, COORD_Y, POINT_Y, Y_POS, POS_Y, LOC_Y, GIS_Y,
    GPS_Y, GEO_Y, MH_Y, NODE_Y, TM_Y, UTM_Y, UTMK_Y, GRS80_Y, WGS84_Y, Y_5186, SP_Y, NZTM_Y, NZTM_N, MGA_N, OS northing,
    RD_Y, Y_L93, Y_LAMBERT, North, N, NORTH_M, latitude, LAT, LATITUDE_DD, LAT_DD, GPS latitude, decimal latitude,
    WGS84 latitude, manhole latitude, 위도, 위도 좌표, WGS84 위도, 맨홀 위도, 위치 위도, 북위, 緯度, 纬度, Breitengrad, geografische Breite,
    HW, breedtegraad, KNP_YCO, latitud, norte, Y_FEET, Y_METERS, Y_GPS, Y_MTM, Y_WGS84, NORTHING_Y, MAP_NORTH, GEOM_Y,
    CENTROID_Y, YCRD_VAL, 위도값, Y값, Hochwert]
- entities: [Conduit]
  tables: [conduits, pipes, links, gravity mains, sewer mains, sewer lines, sanitary sewers, storm sewers,
    storm drains, stormwater pipes, wastewater pipes, combined sewers, drainage pipes, culverts, laterals,
    force mains, open channels, pipe network, ssGravityMain, swGravityMain, sewer pipe inventory, SWL_PIPE_LM,
    SWL_CONN_LS, SWL_SIDE_LS, 하수관거, 하수관로, 관거, 관로, 우수관, 오수관, 합류관, 차집관거, 암거, 측구,
    하수연결관, 배수관, 관거 조서, 하수관로 현황, 관거 대장, 수리계산서, 관로 CCTV 조사, 管渠, 管きょ,
    下水道管路, 取付管, 排水管道, 排水管线, 雨水管, 污水管, Haltungen, Kanäle, Leitungen, canalisations,
    tronçons, conduites, collecteurs, leidingen, rioolstrengen, riolering, tuberías, colectores,
    tramos de alcantarillado]

- entities: [Junction]
  tables: [junctions, manholes, nodes, maintenance holes, sewer manholes, storm manholes, sanitary manholes,
    sewer structures, drainage structures, stormwater pits, access chambers, inspection chambers,
    catch basins, inlets, gullies, sewer nodes, wastewater access points, ssManhole, swManhole, swInlet,
    manhole inventory, manhole survey, SWL_MANH_PS, SWL_SPOT_PS, 맨홀, 하수맨홀, 우수맨홀, 오수맨홀, 노드,
    절점, 빗물받이, 물받이, 집수정, 맨홀 조서, 맨홀 대장, 하수맨홀 현황, 맨홀 조사, 人孔, マンホール, ます,
    检查井, 窨井, 排水管点, 雨水口, Schächte, Knoten, Schachtbauwerke, regards, nœuds, avaloirs, puisards,
    putten, rioolputten, knopen, pozos de registro, pozos de visita, nodos, cámaras de inspección]

- decoys: [OBJECTID, OBJECTID_1, OID, ogc_fid, gid, GlobalID, row number, row ID, record number, index,
    sequence number, geometry, geom, the_geom, WKT, wkb_geometry, geometry type, geo_shape, geo_point_2d,
    Shape.STArea(), SE_ANNO_CAD_DATA, GDB_GEOMATTR_DATA, layer, layer name, CAD handle, line weight, colour,
    symbol, symbol rotation, rotation, angle, label angle, annotation, text size, map scale, Enabled,
    AncillaryRole, subtype, SUBTYPECD, asset group, asset type, asset class, asset category, feature code,
    feature type, facility type, type code, category, class, description, DESCR, comments, notes, remarks,
    memo, tag, hyperlink, URL, photo, photo number, attachment, file name, document link, version,
    is connected, subnetwork name, association status, validation status, terminal configuration,
    install date, INSTALLDAT, INST_DATE, installation year, year built, YR_BUILT, year laid, date constructed,
    CONST_YEAR, construction date, in service date, commission date, acquisition date, acceptance date,
    as-built date, abandoned date, date removed, retired date, decommission date, replacement year,
    renewal year, rehab date, rehabilitation method, warranty date, age, design life, useful life,
    remaining life, expiry date, created by, created_user, created_date, CREATED_US, CREATED_DA, CreationDate,
    Creator, Editor, EditDate, last_edited_user, last_edited_date, LAST_EDITE, LAST_EDI_1, LASTUPDATE,
    LASTEDITOR, modified by, date modified, MOD_DATE, UPDT_DT, entered by, ADDBY, ADDDTTM, MODBY, MODDTTM,
    timestamp, load date, extract date, start date, end date, valid from, valid to, from date, to date,
    start time, end time, beginLifespanVersion, owner, OWNEDBY, ownership, owner name, owner ID,
    maintained by, MAINTBY, maintenance responsibility, operator, jurisdiction, agency, authority, department,
    custodian, public or private, contractor, contractor name, developer, engineer, consultant, designer,
    manufacturer, supplier, model number, status, lifecycle status, LIFECYCLES, operational status,
    service status, SERVSTAT, ACTIVEFLAG, active, abandoned, in use, proposed, status code, verified, QA flag,
    error flag, delete flag, private flag, modelled, critical asset, criticality, risk score,
    consequence of failure, likelihood of failure, priority, condition, condition rating, condition grade,
    COND_SCORE, condition date, structural grade, service grade, defect code, defect count, inspection date,
    last inspected, INSP_DATE, inspector name, inspection ID, inspection status, inspection frequency,
    surveyed by, survey date, survey method, certificate number, weather, last cleaned, cleaning frequency,
    maintenance zone, maintenance date, repair type, number of repairs, complaint count, project number,
    project ID, project name, PROJ_NO, contract number, contract ID, job number, work order, work order ID,
    WO_NUM, permit number, plan number, drawing number, DWG_NO, as-built number, as-built drawing,
    record drawing, sheet number, map sheet, map number, map page, grid number, map grid, tile ID,
    quarter section, atlas page, file number, account number, customer ID, parcel ID, lot number, property ID,
    consent number, cost centre, replacement cost, unit cost, book value, depreciation, valuation date,
    funding source, GL account, parent asset ID, street ID, road segment ID, basin, sewershed, watershed,
    impervious area, treatment plant, receiving water, system name, network name, scheme, zone, district,
    district code, ward, council district, borough, county, city, municipality, suburb, locality,
    neighbourhood, subdivision, region, township, postcode, ZIP code, address, house number, street,
    street name, ST_NAME, road name, cross street, nearest intersection, location, location description,
    LOCDESC, location code, easement, right of way, road class, road width, traffic level, surface type,
    surface material, pavement type, road surface material, pavement thickness, ground type, soil type,
    land use, groundwater level, water table depth, flood zone, population, rainfall intensity, return period,
    data source, source, source document, capture method, accuracy, positional accuracy, horizontal accuracy,
    vertical accuracy, XY accuracy, Z accuracy, confidence, data quality, quality level, GPS date, PDOP,
    number of satellites, receiver type, fix type, coordinate system, coordinate source, EPSG code, UTM zone,
    datum, vertical datum, elevation datum, elevation source, elevation accuracy, elevation unit,
    level accuracy, invert source, invert status, invert accuracy, invert estimated, depth source, depth unit,
    units, unit of measure, water type, system type, sewer type, network type, flow type, effluent type,
    service type, function, purpose, usage, lined, liner type, liner material, lining material, lining method,
    lining date, liner thickness, coating, joint type, joint material, bedding material, backfill material,
    user_text_1, user_number_1, UDF1, custom field, spare, quantity, count, total, 순번, 연번, 번호, 행 번호, 레코드 번호,
    공간 정보, 도형, 공간 객체, 지오메트리, 레이어명, 지형지물 부호, 지형지물 코드, 시설물 구분, 시설물 종류, 시설 구분 코드, 구분, 종류, 유형, 분류, 대분류, 비고, 특이사항,
    기타, 참고사항, 설명, 내용, 사진, 사진 번호, 첨부 파일, 파일명, 방향각, 회전각, 심볼, 주기, 라벨 각도, 축척, 도엽 번호, 도엽명, 도면 번호, 도면명, 대장 초기화 여부,
    공사 번호, 공사명, 공사 구분, 공사 기간, 공사비, 사업명, 사업 번호, 사업 구분, 계약 번호, 계약 일자, 허가 번호, 접수 번호, 문서 번호, 공구, 시공사, 시공 업체명, 시공자,
    설계사, 감리자, 감독관, 발주처, 제조사, 제작 회사, 단가, 금액, 취득 가액, 취득 일자, 내용 연수, 경과 연수, 사용 연수, 잔존 수명, 감가상각액, 수량, 개소, 단위, 합계,
    설치 일자, 설치 연도, 설치년월, 매설 연도, 매설 일자, 준공 일자, 준공 연도, 착공 일자, 시공 연도, 부설 연도, 교체 연도, 폐쇄 일자, 철거 일자, 보수 일자, 보수 공법,
    보수 이력, 보수 내용, 정비 연도, 정비 구분, 개량 방안, 최종 준설 일자, 준설 여부, 준설 주기, 청소 일자, 점검 일자, 점검 결과, 점검자, 조사 일자, 조사자, 조사 방법,
    조사 기관, 조사 번호, 측량 일자, 측량 방법, 탐사 구분, 탐사 여부, 불탐 여부, 등록 일시, 등록자, 등록자 ID, 수정 일시, 수정자, 입력 일자, 작성자, 갱신 일자,
    데이터 기준 일자, 기준 연도, 적재 일시, 시작 일자, 종료 일자, 시작 시간, 종료 시간, 사용 여부, 삭제 여부, 폐쇄 여부, 확인 여부, 검수 여부, 공개 여부, 상태, 상태 등급,
    상태 코드, 이상 상태, 이상 유무, 노후도, 노후 여부, 결함 등급, 결함 내용, 파손 여부, 부식 정도, 악취 등급, 위험도, 우선 순위, 판정, 조치 사항, 민원 건수, 침수 이력,
    날씨, 관리 기관, 관리 기관명, 관리 기관 코드, 관리 부서, 관리 주체, 관리자, 담당자, 전화번호, 관리 기관 전화번호, 제공 기관명, 제공 기관 코드, 소유자, 소유 구분, 행정동,
    행정동 코드, 행정 읍면동, 법정동, 법정동 코드, 법정동명, 시도명, 시군구명, 시군구 코드, 자치구, 구청, 읍면동, 리명, 지번, 본번, 부번, 우편번호, 주소, 소재지,
    소재지 도로명 주소, 소재지 지번 주소, 위치, 설치 위치, 상세 위치, 도로명, 도로 구간 번호, 도로 종류, 도로 폭, 차로 수, 보차도 구분, 포장 종류, 포장 재질, 포장 두께,
    노면 상태, 토질, 지하수위, 용도 지역, 배수 구역, 배수 구역 관리번호, 배수 분구, 처리 구역, 처리 구역 번호, 처리 분구, 처리 분구명, 소구역, 하수처리장명, 방류 하천, 수계,
    배제 방식, 하수 배제 방식, 우오수 구분, 용도, 용도 구분, 좌표계, 원점, 정확도, 자료 출처, 기준점 번호, 수준점 표고, 강우 강도, 설계 빈도, 계획 인구, FTR_CDE,
    HJD_CDE, BJD_CDE, SHT_NUM, MNG_CDE, MNG_NAM, IST_YMD, CNT_NUM, SYS_CHK, ANG_DIR, ECN_YMD, SBA_CDE,
    CST_CDE, FNS_YMD, BEG_YMD, END_YMD, REG_YMD, REP_YMD, REP_CDE, RDA_IDN, SEC_IDN, GU_CDE, SIG_CD, EMD_CD,
    ADM_CD, PNU, USE_YN, DEL_YN, REG_DT, REG_ID, UPD_DT, RMK, RMRK, BIGO, ETC, SEQ, SN, 施工年度, 布設年度, 設置年月日,
    竣工年度, 供用開始日, 工事番号, 工事名, 施工業者, 図面番号, 図郭番号, 処理区, 処理分区, 排水区, 排除方式, 管理者, 所在地, 町名, 道路種別, 舗装種別, 備考, 更新日, 調査日,
    緊急度, 健全度, 耐震性能, 経過年数, 幹線名, 市区町村コード, 序号, 建设年代, 埋设日期, 竣工日期, 权属单位, 管理单位, 养护单位, 施工单位, 探测单位, 探测日期, 所在道路, 道路名称,
    行政区, 排水体制, 排水系统, 图幅号, 工程编号, 项目名称, 数据来源, 设施状态, 填报日期, 备注, 要素代码, 雨污类别, 高程系统, Baujahr, Eigentümer, Betreiber,
    Straßenname, Straßenschlüssel, Ortsteil, Gemeinde, Einzugsgebiet, Entwässerungsart, Kanalart,
    Zustandsklasse, Inspektionsdatum, Sanierungsjahr, Bemerkung, Änderungsdatum, Bearbeiter, Lagegenauigkeit,
    Höhensystem, Datenherkunft, Betriebszustand, Auftragsnummer, Wasserschutzzone, Objektart, Innenschutz,
    année de pose, date de pose, maître d'ouvrage, exploitant, gestionnaire, propriétaire, commune,
    code INSEE, nom de rue, adresse, type de réseau, état, en service, date de mise à jour,
    classe de précision, qualglocxy, qualglocz, sourmaj, observations, commentaire, bassin versant,
    numéro de marché, entreprise de pose, aanlegjaar, jaar van aanleg, eigenaar, beheerder, straatnaam, wijk,
    buurt, woonplaats, stelseltype, bemalingsgebied, opmerking, mutatiedatum, inspectiedatum, besteknummer,
    soort verharding, fundering, año de instalación, fecha de construcción, propietario, municipio, calle,
    barrio, distrito, cuenca, estado, estado de conservación, tipo de red, observaciones,
    fecha de actualización, número de proyecto, contratista, tipo de pavimento, fuente de datos, INSTALL_YR,
    INSTYEAR, DATE_INST, DATE_BUILT, CONSTRUCTI, CONST_DATE, YEAR_CONST, DATE_ACQ, DATECREATE, DATEMODIFI,
    MODIFIED_B, UPDATED_BY, EDIT_USER, CREATE_DT, LAST_MOD, ABAND_DATE, RETIRE_DT, REHAB_YR, REHAB_TYPE,
    REPL_COST, EST_LIFE, RUL, COF, POF, LOF, BRE, CONDITIOND, INSPECTION, LAST_INSP, LAST_CLEAN, MAINT_RESP,
    MAINT_AREA, MAINTAINED, RESPONSIBI, JURISDICTI, MUNICIPALI, NEIGHBORHO, SUBDIVISIO, LOCATION_D,
    STREET_NAM, STREET_NO, ADDRKEY, ADDRQUAL, COMPTYPE, UNITTYPE, MAPNO, ASBLT, ASBUILT_NO, EXPDATE, EXPBY,
    SURFTYPE, SUBAREA, DATA_SRC, SRC_DATE, SOURCE_REF, ACC_CODE, ACC_HORIZ, ACC_VERT, V_DATUM, H_DATUM,
    PROJECT_NA, PROJECT_NU, CONTRACT_N, CIP number, DRAWING_NO, PLAN_REF, GRID_ID, MAP_REF, BASIN_NAME, WWTP,
    DESCRIPTIO, GEN_COMMENT, ASSET_STAT, ASSET_OWNE, ASSET_SUBTYPE, FEAT_TYPE, FCODE, SYMBOLOGY, MSLINK,
    ENTITY, SDE_STATE_ID, REC_STATUS, IS_ACTIVE, OP_STATUS, SYS_TYPE, NET_TYPE, STAGE_NO, asset owner,
    asset status, asset condition, asset value, asset life, asset description, asset location, asset source,
    asset hierarchy, asset ID source, facility owner, facility status, old status, work type,
    work description, work request number, service request ID, case number, task ID, crew, crew ID,
    activity code, program, phase, fiscal year, budget code, purchase order, invoice number, salvage value,
    accumulated depreciation, written down value, annual depreciation, original cost, vested date,
    handover date, development name, development application number, estate, plat, block, legal description,
    township range section, census tract, electorate, local board, community, service area, operational area,
    pressure zone, management unit, hydrologic unit code, stream name, MS4 permit, NPDES number, CSO number,
    meter basin, trunk name, interceptor name, route number, milepost, road side, lane, street type,
    street suffix, street direction, street code, building name, site name, site ID, nearest address,
    landmark, access notes, access restrictions, traffic control, confined space, hazard, safety notes,
    under road, in waterway, near railway, tree proximity, corrosive soil, liquefaction zone, seismic rating,
    heritage listed, field verified, field notes, needs review, review date, reviewed by, approved by,
    approval date, checked by, digitised by, date digitised, collected by, collection date, GPS unit,
    correction status, max HDOP, standard deviation, horizontal precision, vertical precision,
    number of positions, antenna height, benchmark, survey ID, survey company, survey reference, image link,
    video link, report link, PDF path, scan ID, as-built link, metadata, publish date, refresh date,
    sync status, import batch, edit reason, change type, history, archive date, display flag, label text,
    label position, sort order, level of detail, scenario, alternative, is active in model, year, month, date,
    time, name of inspector, company name, contact name, phone number, email, licence, language, country,
    state, province, rainfall, rain gauge, temperature, pH, BOD, suspended solids, inspection score,
    maintenance score, next inspection due, cleaning method, inspection type, reason for inspection,
    recommended action, action taken, completion date, 관리 구분, 관리 등급, 관리 상태, 관리 구역, 관리 사업소, 관리청, 유지 관리 업체,
    위탁 업체, 운영 기관, 소관 부서, 담당 부서 연락처, 시행청, 시행자, 사업 시행자, 사업 연도, 사업비, 예산 과목, 국비, 지방비, 도급액, 관급 자재비, 하자 보수 기간,
    하자 만료일, 인수 일자, 기부 채납 여부, 자산 구분, 자산 가액, 장부 가액, 재조달 원가, 회계 연도, 공사 관리번호, 공사 시작일, 공사 종료일, 준공 도면 번호, 설계 도서,
    용역명, 용역 업체, 구축 연도, 구축 사업명, DB 구축 일자, 성과 심사 번호, 성과 심사 일자, 공공 측량 여부, 측량 업체, 탐사 장비, 탐사 일자, 위치 정확도, 자료 구분,
    자료 생성일, 최초 등록일, 최종 수정일, 최종 수정자, 변경 사유, 변경 구분, 이력 번호, 이력 구분, 작업 구분, 작업 일시, 작업자, 작업 지시 번호, 승인 여부, 승인 일자,
    오류 여부, 오류 내용, 보안 등급, 연계 일시, 전송 여부, 정렬 순서, 표시 여부, 색상, 선 종류, 주기 내용, 라벨 위치, 지역 코드, 지역명, 권역, 지구명, 단지명, 블록 번호,
    격자 번호, 국가 지점 번호, 새주소, 건물명, 건물 번호, 필지 고유번호, 지목, 산 여부, 인근 건물, 주변 현황, 도로 노선명, 도로 노선 번호, 도로 관리번호, 도로 등급, 교통량,
    교차로명, 하천명, 하천 코드, 배수 펌프장, 처리장 코드, 하수 처리 구역 코드, 배수 구역 코드, 중점 관리 지역, 침수 위험 지구, 상습 침수 여부, 지반 침하 여부, 공동 발생 여부,
    내진 성능, 안전 등급, 정밀 조사 여부, 기술 진단 연도, 진단 결과, 평가 점수, 종합 등급, 종합 의견, 긴급 보수 여부, 보수 구분, 보수 비용, 정비 계획, 정비 단계,
    신설 기존 구분, 존치 여부, 공사 중 여부, 점검 주기, 차기 점검일, 점검 항목, 조사 장비, 조사 목적, 조사 차수, 조사 불가 사유, 촬영 일자, 전경 사진, 근경 사진, 내부 사진,
    보고서 번호, 민원 내용, 민원 접수일, 처리 결과, 처리 일자, 강우량, 수질, 황화수소 농도, 연도, 일자, 건수, 비율, 工事年度, 施工区分, 補助単独区分, 取得価額, 耐用年数,
    資産区分, 道路幅員, 路線名, 占用区分, 公私区分, 点検日, 清掃日, 改築年度, 登録日, 作成者, 判定ランク, 写真番号, 流域名, 処理場名, 设计单位, 监理单位, 普查日期, 入库时间,
    更新时间, 录入人, 街道, 社区, 所属泵站, 所属污水厂, 养护等级, 缺陷等级, 检测日期, 使用状况, 坐标系统, 照片编号, Erfassungsdatum, Erfasser,
    Inbetriebnahme, Stilllegung, Nutzungsdauer, Restbuchwert, Herstellkosten, Gemarkung, Flurstück,
    Hausnummer, Kläranlage, Gewässer, Bodenart, Grundwasserstand, Lage im Verkehrsraum, Schadensklasse,
    Reinigungsintervall, Planblatt, année de réhabilitation, date de création, auteur, source des données,
    domanialité, arrondissement, quartier, secteur, station d'épuration, nature de l'effluent,
    date d'inspection, numéro de plan, andebpose, anfinpose, datemaj, gemeente, toestand, revisiedatum,
    wijze van inwinning, grondsoort, wegtype, rioleringsgebied, reinigingsdatum, vervangingsjaar,
    tekeningnummer, fecha de inspección, fecha de alta, dirección, localidad, colonia, sector, vida útil,
    número de plano, empresa, titularidad, depuradora, tipo de agua]

- entities: [Conduit]
  decoys: [outer diameter, outside diameter, external diameter, OD, OUT_DIA, OUTER_DIAM, EXT_DIA,
    diameter unit, diameter units, DIAM_UOM, diameter source, diameter flag, diameter verified, size unit,
    size source, size class, casing diameter, casing material, casing length, encased, liner diameter,
    manhole diameter, upstream manhole diameter, downstream manhole diameter, valve size, trench width,
    trench depth, easement width, width unit, height unit, length unit, length source, length flag,
    joint length, joint spacing, pipe unit length, surveyed length, length inspected, lined length,
    repair length, cumulative length, chainage, station, start station, end station, start chainage,
    end chainage, from measure, to measure, distance to defect, distance from manhole, offset from kerb,
    material source, material flag, material verified, shape source, roughness type, headwall material,
    headwall type, end treatment, inlet type, outlet type, inlet protection, apron width, manhole material,
    pipe class, pressure class, pressure rating, stiffness class, SDR, load class, pipe function, pipe use,
    pipe status, pipe owner, pipe age, pipe condition, main type, line type, link suffix,
    trunk or reticulation, siphon, perforated, cathodic protection, tracer wire, installation method, CIPP,
    YEARLINED, slope, pipe slope, gradient, grade, percent slope, SLOPE_PCT, design slope, calculated slope,
    grade 1 in, fall, drop, elevation difference, bearing, azimuth, flow direction, direction of survey,
    depth, average depth, burial depth, depth of cover, minimum cover, cover, upstream depth,
    downstream depth, US_DEPTH, DS_DEPTH, UPDPTH, DWNDPTH, UP_DEPTH, DN_DEPTH, start depth, end depth,
    from depth, to depth, upstream depth to invert, downstream depth to invert, upstream cover,
    downstream cover, upstream rim to invert, downstream rim to invert, Up_Grade_to_Invert,
    Down_Grade_to_Invert, Up_Rim_to_Grade, Down_Rim_to_Grade, upstream crown elevation,
    downstream crown elevation, upstream obvert, downstream obvert, upstream soffit level,
    downstream soffit level, top of pipe elevation, start centreline elevation, end centreline elevation,
    ground level, rim elevation, upstream invert source, downstream invert source, US_INV_SRC, DS_INV_SRC,
    us_invert_flag, ds_invert_flag, upstream invert accuracy, downstream invert accuracy, upstream node type,
    downstream node type, from node type, to node type, upstream structure type, downstream structure type,
    upstream manhole type, downstream manhole type, US_TYPE, DS_TYPE, FROM_TYPE, TO_TYPE,
    upstream manhole depth, downstream manhole depth, upstream manhole condition, from street, to street,
    FROM_ST, TO_ST, from address, to address, upstream address, downstream address, from location,
    to location, upstream pipe ID, downstream pipe ID, start X, start Y, end X, end Y, FROM_X, FROM_Y, TO_X,
    TO_Y, X1, Y1, X2, Y2, upstream easting, upstream northing, downstream easting, downstream northing,
    start latitude, start longitude, end latitude, end longitude, midpoint X, midpoint Y, latitude, longitude,
    easting, northing, X coordinate, Y coordinate, number of connections, number of laterals,
    number of joints, number of manholes, number of vertices, tap count, CCTV date, video file, tape number,
    PACP quick rating, overall pipe rating index, root intrusion, blockage count, break count, grease,
    average loss coefficient, us_headloss_type, culvert code, hydraulic radius, wetted perimeter,
    cross-sectional area, flow area, pipe volume, velocity, full flow velocity, minimum velocity, water level,
    flow depth, depth ratio, percent full, capacity ratio, upstream HGL, downstream HGL, Froude number,
    time of concentration, travel time, runoff coefficient, peaking factor, flow meter ID, flow units,
    FLOWSUM, gate material, skew angle, 외경, 관 외경, 바깥 지름, 외부 직경, 관경 단위, 관경 구분, 관경 변경 여부, 보호관 관경, 보호관 재질, 보호공,
    맨홀 직경, 맨홀 규격, 맨홀 재질, 맨홀 형태, 뚜껑 재질, 뚜껑 지름, 덮개 재질, 덮개 유무, 라이닝 재질, 라이닝 두께, 갱생 공법, 기초 형식, 기초 재질, 기초 두께, 기초 폭,
    접합 방법, 이음 방식, 굴착 폭, 굴착 깊이, 터파기 폭, 되메우기, 매설 공법, 하수관 용도, 관거 용도, 관로 구분, 관거 등급, 관로 상태, 간선 지선 구분, 규모, 규모 구분,
    차집 여부, 역사이펀 여부, 구배, 경사, 관거 경사, 관로 구배, 평균 구배, 동수 경사, 역경사 여부, 낙차, 단차, 고저차, 흐름 방향, 유향, 심도, 평균 심도, 매설 깊이,
    매설 심도, 최저 깊이, 최고 깊이, 평균 깊이, 시점 깊이, 종점 깊이, 시점 심도, 종점 심도, 상류 심도, 하류 심도, 시작 깊이, 끝 깊이, 토피, 평균 토피, 시점 토피,
    종점 토피, 상류 토피고, 하류 토피고, 지반고, 시점 관정고, 종점 관정고, 상류 관상고, 하류 관상고, 시점 관 상단고, 종점 관 상단고, 관 중심고, 시점 수위, 종점 수위,
    시점 맨홀 깊이, 종점 맨홀 깊이, 상류 맨홀 종류, 하류 맨홀 종류, 시점 맨홀 형태, 종점 맨홀 형태, 시점 시설물 부호, 종점 시설물 부호, 시점 주소, 종점 주소, 시점 위치,
    종점 위치, 시점 도로명, 종점 도로명, 시점 X 좌표, 시점 Y 좌표, 종점 X 좌표, 종점 Y 좌표, 시점 위도, 시점 경도, 종점 위도, 종점 경도, 위도, 경도, X 좌표, Y 좌표,
    상류 관거 번호, 하류 관거 번호, 유입 관로 번호, 누가 연장, 누가 거리, 추가 거리, 측점, 조사 연장, 주행 거리, 미주행 거리, 보수 연장, 준설 연장, 불량 연장, 결함 위치,
    이격 거리, 연장 단위, 연결관 수, 이음부 수, 맨홀 수, 빗물받이 수, 결함 개소, 연결관 돌출, 연결관 접합부, 이음부 이탈, 이음부 단차, 관 파손, 균열, 관 침하, 변형,
    타관 통과, 뿌리 침입, 침입수, 영구 장애물, 표면 손상, 동영상 파일, 조사 방향, 구조적 등급, 운영적 등급, 우수 배수 면적, 오수 배수 면적, 누가 면적, 유출 계수, 유달 시간,
    유입 시간, 유하 시간, 통수 단면적, 단면적, 경심, 윤변, 수심, 수심비, 유량비, 여유율, 유속, 만관 유속, 최소 유속, 통수능 판정, 유속 판정, 손실 계수, 오수 원단위,
    지하수 유입량, BEG_DEP, END_DEP, LOW_DEP, HGH_DEP, AVG_DEP, PIP_SLP, LIT_CDE, JHT_CDE, PIP_LBL, IQT_CDE, 外径, 勾配,
    土被り, 上流土被り, 下流土被り, 上流人孔深, 下流人孔深, 上流人孔種別, 下流人孔種別, 管頂高, 基礎形式, 更生工法, 取付管本数, 追加距離, 流速, 流下方向, 坡度, 起点埋深, 终点埋深,
    起点管顶标高, 终点管顶标高, 覆土深度, 埋设方式, 接口形式, 流向, 管道类别, 内衬材料, 压力类型, 充满度, 起点X坐标, 终点Y坐标, Außendurchmesser, Gefälle,
    Sohlgefälle, Tiefe oben, Tiefe unten, Überdeckung, Rohrscheitel, Fließrichtung, Auskleidung, Bettung,
    Anzahl Anschlüsse, KnotenZulaufTyp, KnotenAblaufTyp, Haltungsfunktion, Baulänge Einzelrohr,
    diamètre extérieur, pente, profondeur amont, profondeur aval, génératrice supérieure, sens d'écoulement,
    mode de circulation, revêtement intérieur, nombre de branchements, type de joint, buitendiameter, verhang,
    afschot, gronddekking, stroomrichting, type verbinding, materiaal relining, diámetro exterior, pendiente,
    profundidad inicial, profundidad final, cota clave inicial, cota clave final, recubrimiento,
    sentido del flujo, tipo de junta, material de revestimiento, DIAM_UNIT, DIA_SRC, DIA_ACC, SIZE_UOM,
    LEN_SRC, LEN_UOM, MAT_SRC, LINER_MAT, LINING_YR, JTLEN, BEDDING, DIRFRUPS, DIRFRDWN, FLOW_DIR, PCT_GRADE,
    GRADE_PCT, SLOPE_CALC, AVG_DEPTH, MIN_COVER, UPS_DEPTH, DWN_DEPTH, DEPTH_UP, DEPTH_DN, DEPTH1, DEPTH2,
    US_OBVERT, DS_OBVERT, US_CROWN, DS_CROWN, US_COVER, DS_COVER, UP_MH_TYPE, DN_MH_TYPE, US_X, US_Y, DS_X,
    DS_Y, US_STREET, DS_STREET, UP_STA, DN_STA, NUM_LATS, TV_DATE, CCTV_SCORE, upstream invert date,
    downstream invert date, upstream level accuracy, downstream level accuracy, invert unit, upstream owner,
    downstream owner, upstream catchment, downstream catchment, upstream basin, downstream basin,
    upstream end type, downstream end type, upstream structure material, downstream structure material,
    upstream node status, downstream node status, start cover, end cover, start crown, end crown, inlet depth,
    outlet depth, inlet condition, outlet condition, inlet photo, outlet photo, headwall height,
    wingwall angle, fill height, embankment height, road elevation, outer width, outer height,
    external coating, internal protection, encasement material, sleeve size, relined, reline date,
    relining contractor, point repair count, spot repair length, percent inspected, survey abandoned,
    pre-cleaning, flow control, sewer use, sewer category, pipe category, pipe position, pipe manufacturer,
    pipe depth, pipe cover, pipe grade, pipe direction, pipe notes, pipe install year, main owner,
    main status, network level, stream order, operating pressure, test pressure, air test result,
    design storm, equivalent population, inverted siphon, submerged outlet, fish passage, reverse slope flag,
    loss coefficient, number of bends, bend radius, number of defects, number of customers,
    number of repairs on pipe, connection type, cleanout, distance to main, 시점 관상고, 종점 관상고, 시점 노면고, 종점 노면고,
    상류 맨홀 깊이, 하류 맨홀 깊이, 상류 맨홀 규격, 하류 맨홀 규격, 상류 맨홀 재질, 하류 맨홀 재질, 상류 맨홀 상태, 하류 맨홀 상태, 시점 매설 깊이, 종점 매설 깊이, 기점 심도,
    기점 토피, 심도 시점, 심도 종점, 토피 시점, 토피 종점, 최소 토피, 최대 토피, 최대 심도, 최소 심도, 시점 측점, 종점 측점, 시점 지번, 종점 지번, 시점 행정동, 종점 행정동,
    시점 좌표, 종점 좌표, 상류 동수위, 하류 동수위, 관저고 측정 방법, 관저고 오류 여부, 관경 오류 여부, 재질 확인 여부, 관로 용도, 관로 기능, 관로 위치, 관거 매설 연도,
    관거 관리 기관, 관 상태, 관 기초, 관 보호 방식, 관 접합 방식, 관 등급, 관 본수, 보강 재질, 보수 재료, 갱생 여부, 비굴착 여부, 전체 보수, 부분 보수, 부분 보수 개소,
    굴착 교체 연장, 가시설 공법, 모래 부설 두께, 터파기 깊이, 터파기량, 포장 복구 폭, 포장 복구 면적, 오접 여부, 오접 개소, 좌굴, 천공, 내피 생성, 라이닝 결함, 폐유 부착,
    임시 장애물, 이음부 손상, 결함 점수, 결함 크기, 시계 방향 위치, 자연 유하 여부, 복개 여부, 배수 설비 수, 수용가 번호, 유역 길이, 지체 계수, 불투수율, 소류력, 부족량,
    여유고]

- entities: [Junction]
  decoys: [diameter, manhole diameter, MH_DIA, chamber diameter, barrel diameter, shaft diameter,
    inside diameter, size, manhole size, structure size, chamber size, width, length, chamber width,
    chamber length, pit width, pit length, dimension 1, dimension 2, X dimension, Y dimension, chamber area,
    shaft area, plan area, floor area, volume, shape, manhole shape, chamber shape, material,
    manhole material, wall material, WALLMAT, wall thickness, base material, base type, base thickness,
    bench material, benching, channel material, channel type, invert material, invert type, invert condition,
    cone type, cone material, cone height, riser height, riser material, chimney height, chimney depth,
    adjustment ring height, number of rings, frame type, frame material, frame depth, frame condition,
    cover type, CVTYPE, cover material, cover shape, cover size, cover diameter, cover thickness,
    cover condition, cover load class, lid type, lid material, lid diameter, lid shape, lid size, lid width,
    lid weight, grate type, grate size, grate area, opening size, access diameter, access type, bolted cover,
    sealed, watertight, vented, number of holes, lockable, buried, steps, number of steps, step material,
    ladder, safety platform, manhole type, MHTYPE, pit type, inlet type, manhole function, manhole use,
    manhole condition, manhole owner, manhole status, manhole location, drop manhole, drop height, drop type,
    sump, sump depth, trap, weir level, weir length, overflow level, metered, flow monitor, flood type,
    headloss coefficient, rim source, rim elevation source, rim accuracy, rim status, rim date, RIM_SRC,
    INV_SRC, rim to grade, height above grade, ground_level_flag, cover level accuracy, depth flag,
    depth estimated, depth method, X accuracy, Y accuracy, label X offset, label Y offset, offset distance,
    distance from kerb, station, chainage, high pipe elevation, HIGHELEV, invert in, invert out, inlet invert,
    outlet invert, inlet pipe invert, outlet pipe invert, incoming pipe invert level,
    outgoing pipe invert level, invert 1, invert 2, invert 3, INV_IN1, INV_IN2, INV_OUT1, north invert,
    south invert, east invert, west invert, INV_N, INV_S, INV_E, INV_W, INV_NE, INV_SW, pipe 1 depth,
    pipe 2 depth, inlet pipe depth, outlet pipe depth, pipe diameter, pipe size, inlet pipe diameter,
    outlet pipe diameter, pipe material, pipe ID, connected pipe ID, downstream pipe ID, upstream pipe ID,
    upstream manhole, downstream manhole, downstream node ID, number of inlets, number of pipes,
    number of connections, pipe direction, clock position, pipe crown elevation, sediment depth, silt level,
    debris, infiltration, evidence of surcharge, odour, corrosion, H2S level, MACP grade, inflow, base flow,
    flood volume, hours flooded, hydraulic grade line, freeboard, contributing area, slope, 맨홀 종류, 맨홀 구분,
    맨홀 유형, 맨홀 용도, 하수맨홀 용도, 맨홀 형태, 맨홀 형상, 맨홀 형식, 맨홀 규격, 맨홀 크기, 맨홀 호수, 맨홀 직경, 맨홀 내경, 맨홀 구경, 맨홀 가로, 맨홀 세로, 맨홀 폭,
    맨홀 재질, 맨홀 상태, 맨홀 위치, 맨홀 개수, 시설물 형태, 규격, 구경, 직경, 내경, 가로, 세로, 가로 길이, 세로 길이, 폭, 길이, 형태, 벽체 두께, 벽체 재질, 벽체 상태,
    바닥 두께, 바닥 상태, 바닥 면적, 슬래브 두께, 뚜껑 지름, 뚜껑 직경, 뚜껑 규격, 뚜껑 크기, 뚜껑 재질, 뚜껑 형태, 뚜껑 종류, 뚜껑 상태, 뚜껑 두께, 뚜껑 가로, 뚜껑 세로,
    뚜껑 교체 일자, 뚜껑 단차, 덮개 재질, 그레이팅 규격, 잠금 장치 유무, 추락 방지 시설, 추락 방지망 설치 여부, 악취 차단 장치, 인버트 유무, 인버트 설치 여부, 인버트 상태,
    인버트 형태, 사다리 설치 유무, 발디딤쇠, 부관 유무, 낙차, 낙차고, 인상 높이, 높이 조절링, 매몰 여부, 개폐 여부, 유입관 관경, 유출관 관경, 유입관 관저고, 유출관 관저고,
    유입 관저고, 유출 관저고, 유입관 깊이, 유출관 깊이, 유입관 수, 연결관 수, 연결관 재질, 연결관 연장, 연결 관로 번호, 관거 관리번호, 관로 번호, 상류 맨홀 번호,
    하류 맨홀 번호, 관종, 관 재질, 토피, 퇴적 깊이, 퇴적 상태, 이토실 깊이, 침입수 여부, 물받이 종류, 물받이 용도, 월류량, 유입량, 수위계 설치 여부, 좌표 취득 방법,
    표고 기준, 깊이 단위, 이격 거리, SMU_CDE, SOM_CDE, SBC_CDE, IVT_CDE, LAD_CDE, FOR_CDE, MOP_CDE, MAN_STD, DPG_STD,
    MAN_DIP, MAN_HOL, MAN_VEL, STD_DIP, STD_HOL, STD_VEL, 人孔種別, マンホール種別, 人孔形状, 人孔内径, 人孔材質, 蓋種別, 蓋径, 蓋材質, 副管有無,
    足掛金物, インバート有無, 流入管底高, 流出管底高, 流入管径, 調整リング高, 井盖材质, 井盖尺寸, 井盖形状, 井室尺寸, 井径, 井类型, 井材质, 井脖深, 附属物, 特征点, 防坠网, 接入管数,
    管径, Schachtart, Schachtform, Schachtdurchmesser, Schachtmaterial, Schachtfunktion, Schachtlänge,
    Schachtbreite, Deckelform, Deckeltyp, Deckeldurchmesser, Abdeckungsklasse, Steighilfe, Gerinneform, Konus,
    Sohlhöhe Zulauf, Absturzhöhe, type de regard, diamètre du regard, matériau du regard, forme du regard,
    type de tampon, diamètre du tampon, matériau du tampon, échelons, cunette, hauteur de chute, décantation,
    radier d'entrée, puttype, putvorm, putmateriaal, breedte put, lengte put, type deksel, diameter deksel,
    stroomprofiel, drempelhoogte, tipo de pozo, diámetro del pozo, material del pozo, material de la tapa,
    diámetro de la tapa, tipo de tapa, número de pates, altura de caída, cota de entrada, MH_TYPE_CD, MH_MAT,
    MH_SIZE, MH_SHAPE, MH_COND, MH_USE, BARLDIAM, CVRDIAM, CVRTYPE, WALLTYPE, RINGSTYPE, STEPSTYPE, BENCHTYPE,
    CHNLTYPE, DROPMH, LID_MAT, LID_DIA, COVER_MAT, COVER_DIA, CVR_SHAPE, ACCESSDIAM, ACCESSMAT, STRUCT_MAT,
    NUM_STEPS, NUM_PIPES, RIM_ACC, RIM_METHOD, ELEV_SRC, ELEV_DATUM, DEPTH_SRC, XY_SOURCE, COORD_ACC, IN1_DIA,
    IN2_DIA, OUT_DIA, IN1_MAT, OUT_MAT, IN1_DEPTH, OUT_DEPTH, INV_A, INV_B, INV_C, incoming pipe size,
    outgoing pipe size, outgoing pipe material, outgoing pipe depth, second inlet invert, drop invert,
    drop pipe diameter, cover width, cover length, cover manufacturer, cover marking, cover insert, cover fit,
    lid class, lid condition, grate length, grate width, grate material, kerb opening length, lintel length,
    throat height, frame height, frame offset, frame seal, chimney material, chimney condition,
    wall condition, wall lining, wall diameter, bench condition, step condition, slab thickness,
    roof slab level, internal width, internal length, external diameter, sump volume, sump present, silt trap,
    hood, filter insert, inlet capacity, clogging factor, ponding observed, flooding history, surcharge count,
    terminal manhole, dummy node, is outfall, outfall type, paved over, located, accessible, raised date,
    gas reading, vermin, manhole inspection date, manhole install year, manhole address, node status,
    node owner, structure condition, structure location, structure class, 맨홀 설치 연도, 맨홀 관리 기관, 맨홀 주소, 맨홀 사진,
    맨홀 등급, 맨홀 구조, 맨홀 기능, 맨홀 외경, 맨홀 단면적, 맨홀 체적, 맨홀 벽 두께, 맨홀 보수 여부, 맨홀 간격, 맨홀 뚜껑 재질, 맨홀 뚜껑 구경, 맨홀 뚜껑 모양, 뚜껑 제조사,
    뚜껑 문양, 뚜껑 파손 여부, 뚜껑 하중 등급, 뚜껑 구멍 수, 뚜껑 개수, 받침틀 상태, 상부 구체 재질, 하부 구체 규격, 연직 구체 높이, 목 높이, 출입구 규격, 발판 수,
    사다리 상태, 사다리 재질, 내부 상태, 방수 여부, 거름망 유무, 덮개 설치 여부, 빗물받이 규격, 빗물받이 형태, 물받이 재질, 집수정 규격, 연결관 관경, 본관 관경, 접속 관경,
    유입관 재질, 유출관 재질, 유입관 방향, 유출관 방향, 유출관 번호, 유입관 번호, 유입관 1 관저고, 유입관 2 관저고, 부관 관경, 낙차공 유무, 월류 웨어 높이, 노면 단차,
    소음 발생 여부, 역류 여부, 지반고 출처, 좌표 정확도, 좌표 오류 여부, 라벨 X 위치, 라벨 Y 위치]

- attribute: Name
  entities: [Conduit]
  paraphrases: [관을 구별하는 이름, 배관 식별 기호, 도관 명칭, 하수도관 고유 코드, 파이프라인 아이디,
    관거에 붙인 번호, 물길 이름, 관로 호칭, 배수관 인식 번호, 관거 표식, 도수관 식별명, 관로 라벨,
    하수 배관 등록 번호, 관 고유 명칭, 각 관로의 이름, 관거 참조 기호, 파이프 네임, 수로 식별 부호,
    관망 링크 명칭, 관로 구분용 고유값, 배수로 지정 명칭, 관거 태그 번호, conduit designation,
    what the pipe is called, pipeline identity code, sewer segment tag, label assigned to conduit,
    duct identifier, unique drain reference, title of the pipe, piping ID code, individual sewer's name,
    conduit naming label, waterway link designator, code identifying each pipe,
    registered culvert name, drainage line moniker, pipe run serial number, distinct conduit key,
    conveyance element ID, channel identification tag, given name of pipeline]

# Drift from Name.
- entities: [Conduit]
  decoys: [관거 제조사 이름, 관로 공사 명칭, 펌프 식별 번호, 배관 제품 모델명, 관거 담당자 이름,
    하천 고유 번호, 밸브 관리 코드, 관로 도면 식별자, 저류조 명칭, 도로 식별 기호, 관거 점검 번호,
    강우 관측소 이름, 배관 납품 번호, 유량계 아이디, 관로 소유자 성명, 수문 이름, pipe maker's name,
    conduit project title, pump identifier, pipe product model, sewer inspector ID, river designation,
    valve tag number, pipe drawing reference, storage tank name, road identification code,
    conduit work ticket, rain station label, pipe batch number, sensor identity code, pipeline owner's name,
    weir name]

- attribute: FromNode
  entities: [Conduit]
  paraphrases: [관이 출발하는 절점, 물이 들어오는 맨홀, 윗쪽 연결 노드, 배관 시작 접합점, 관로 기점부 결절점,
    상류단 접속 맨홀, 입구 쪽 노드, 도관 출발 지점, 관거 첫 번째 절점, 유입측 연결점,
    관거 시작 지점, 흐름이 시작되는 노드, 상류 방향 정션, 관로 진입 노드, 관거 개시 절점,
    앞쪽 맨홀 이름, 인입부 맨홀 식별자, 관거 시발점, 업스트림 노드,
    conduit's originating junction, where the pipe begins, pipe entry node, upper end connection point,
    initial node of conduit, departure junction, upgradient manhole,
    sewer starting point, inflow side node, pipeline origin point, intake end junction,
    node water comes from, head end chamber, commencing vertex, uphill manhole name, conduit source junction,
    entrance manhole identifier, preceding node, upstream terminus of duct, beginning connection of link,
    supplying structure ID]

# Drift from FromNode.
- entities: [Conduit]
  decoys: [관거 공사 시작일, 시작 노드 종류, 상류 맨홀 뚜껑, 시점 맨홀 설치비, 펌프 시작 시각,
    상류 하천 이름, 출발 노드 수심, 도로 기점 명칭, 관거 중간 노드, 상류 노드 개수, 유입 맨홀 점검일,
    시작 절점 좌표, 상류 유역 번호, 강우 시작 시점, 기점 맨홀 수질, 조사 시작 담당자,
    pipe construction start, start node category, upstream manhole lid, origin node cost, pump start time,
    upstream river name, source node water depth, road starting point, intermediate pipe node,
    upstream node count, entry manhole inspection date, starting junction coordinates,
    upstream watershed number, storm onset time, inlet node pressure, pollution source name]

- attribute: ToNode
  entities: [Conduit]
  paraphrases: [관이 도착하는 절점, 물이 나가는 맨홀, 아래쪽 연결 노드, 배관 끝 접합점, 관로 말단 결절점,
    하류단 접속 맨홀, 출구 쪽 노드, 도관 도달 지점, 관거 마지막 절점, 유출측 연결점,
    관거 종료 지점, 하수관 꼬리쪽 맨홀, 흐름이 끝나는 노드, 하류 방향 정션, 관로 배출 노드, 관거 종단 절점,
    뒤쪽 맨홀 이름, 수로 목적지 노드, 토출부 맨홀 식별자, 관거 종착점, 다운스트림 노드,
    conduit's terminating junction, where the pipe finishes, pipe exit node, lower end connection point,
    manhole the pipe drains into, final node of conduit, arrival junction, downgradient manhole,
    sewer ending point, pipeline destination point, discharge end junction,
    node water goes to, tail end chamber, concluding vertex, downhill manhole name, conduit terminal node,
    exit manhole identifier, following node, downstream terminus of duct, closing connection of link,
    recipient structure ID]

# Drift from ToNode.
- entities: [Conduit]
  decoys: [관거 공사 종료일, 끝 노드 종류, 하류 맨홀 뚜껑, 종점 맨홀 설치비, 펌프 정지 시각, 하류 하천 이름,
    도착 노드 수심, 도로 종점 명칭, 관거 중앙 지점, 하류 노드 개수, 유출 맨홀 점검일, 끝 절점 좌표,
    하류 유역 번호, 강우 종료 시점, 말단 맨홀 수질, 최종 처리장 이름, pipe end of life, end node category,
    downstream manhole lid, destination node cost, pump stop time, downstream river name,
    target node water depth, road ending point, conduit midpoint, downstream node count,
    exit manhole inspection date, terminal junction coordinates, downstream watershed number,
    storm ending time, outlet node pressure, final treatment works]

- attribute: Shape
  entities: [Conduit]
  paraphrases: [배관 단면 꼴, 도관 외형, 관을 자른 면 모양, 하수도관 기하 형상, 파이프 프로파일, 관로 절단면 형태, 수로 횡단 모양, 관거 윤곽, 배수관 단면 생김새, 관거의 기하학적
      형태, 원형 또는 사각형 여부, 통수부 모양새, 파이프 셰이프, 물길 단면 유형, 관체 형상 분류, 배관 모양 구분, 암거 단면 윤곽, 하수관 구조 형상, 관 속 모양, outline of
      pipe section, sewer profile form, round or rectangular, duct cross-sectional outline, pipeline section configuration,
    form of the bore, transverse shape of channel, tube contour, how the pipe is shaped, culvert opening shape,
    kind of cross section, drain section figure, waterway profile class, piping form factor, barrel silhouette,
    flow section style, interior shape of sewer, pipe section pattern, conduit shape category, cut-through pipe
      profile]
  aliases: [관의 생김새, 관로 형상 타입]
- entities: [Conduit]
  decoys: [뚜껑 생김새, 맨홀 단면 모양, 관거 색깔, 저류조 형상, 도로 횡단 형태, 웨어 모양, 유역 형상 계수,
    관로 파손 형태, 배관 계약 형태, 강우 분포 형태, 펌프 형식, 관거 소유 형태, 하천 지형 모양,
    관망 배치 형태, 균열 모양, 수문 곡선 형상, lid outline, manhole cross-section form, pipe colour,
    tank geometry, road camber profile, weir notch shape, catchment shape factor, pipe failure pattern,
    conduit contract form, rainfall profile, pump configuration, pipe inspection form, valley contour,
    network layout pattern, crack shape, hydrograph shape]

- attribute: Thickness
  entities: [Conduit]
  paraphrases: [관 벽의 두꺼운 정도, 배관 살 두께, 도관 벽면 두께, 파이프 외벽 두께, 관거 벽 굵기, 하수도관 판 두께, 관 껍질 두께, 관로 벽체 치수, 관 안팎 사이 두께, 배수관
      몸체 두께, 관재 두께, 관거 벽 두터움, 수로 옆벽 두께, 파이프 월 두께, 관로 외피 두께, 관 재료의 두께, 암거 부재 두께, 관벽이 얼마나 두꺼운지, 하수관 벽 두께 값, 관 테두리
      두께, how thick the pipe is, conduit shell gauge, tube wall dimension, pipeline wall width, duct skin thickness,
    sewer body thickness, thickness of pipe material, piping wall measure, radial wall size, culvert side thickness,
    pipe wall depth, inner-to-outer wall distance, conduit wall thickness value, barrel shell dimension, structural
      thickness of sewer, thickness across the wall, specified tube thickness, pipeline shell measurement]
  aliases: [pipe sheet gauge]
- entities: [Conduit]
  decoys: [뚜껑 판 두께, 맨홀 벽면 두께, 아스팔트 층 두께, 관벽 온도, 배관 무게, 관 도장 두께, 보온재 두께,
    저류조 벽 두께, 관벽 강도, 토층 두께, 관 두께 측정일, 옹벽 두께, 대수층 두께, 관벽 균열 수,
    밸브 몸체 두께, 얼음 두께, lid plate thickness, manhole wall gauge, asphalt layer thickness,
    pipe wall temperature, conduit weight, paint coat thickness, insulation thickness, tank shell thickness,
    pipe wall strength, soil layer thickness, thickness test date, retaining wall width, aquifer thickness,
    wall crack count, bedding thickness, ice thickness]

- attribute: Diameter
  entities: [Conduit]
  paraphrases: [관의 굵기, 배관 안쪽 직경, 도관 지름, 파이프 사이즈, 하수도관 구경 크기, 관 속 지름,
    원형 단면의 직경, 관로 내부 치수, 관 구멍 크기, 관거 안쪽 높이, 파이프 다이어미터,
    물길 단면 지름, 관거 내측 직경, 수로 단면 세로 치수, 관을 가로지르는 지름, 통수 구경, 관로 공칭 크기,
    관이 얼마나 굵은지, 박스 안 높이, 하수관 보어, 관거 직경 치수, conduit calibre, how big the pipe is,
    distance across the bore, tube inner size, pipeline bore size, duct diameter, sewer opening diameter,
    cross-sectional diameter, interior pipe dimension, drain gauge size,
    clear bore of conduit, piping nominal dimension, culvert inside height, vertical size of section,
    diametric measure of pipe, waterway opening height, inside measurement of tube,
    barrel bore, conduit diameter value, box section rise]

# Drift from Diameter.
- entities: [Conduit]
  decoys: [뚜껑의 굵기, 맨홀 안쪽 지름, 펌프 토출 구경, 밸브 직경, 관 바깥쪽 직경, 저류조 지름,
    토사 입자 직경, 배관 가격, 철근 지름, 관경 측정 일자, 우물 구경, 빗방울 크기, 관거 곡률 반경,
    오리피스 직경, 가로수 직경, 관 둘레 온도, lid calibre, manhole bore, pump impeller diameter,
    valve diameter, pipe exterior diameter, tank diameter, sediment grain size, pipe price, rebar diameter,
    diameter survey date, well bore size, raindrop size, pipe curvature radius, orifice diameter,
    tree trunk diameter, pipe crew size]

- attribute: SedimentHeight
  entities: [Conduit]
  paraphrases: [관 바닥에 쌓인 흙 두께, 침전층 깊이, 가라앉은 찌꺼기 높이, 오니 퇴적 두께, 배관 속 모래 높이,
    퇴적층 고도, 침적물 깊이, 관내 진흙 두께, 슬러지 쌓인 정도, 하수관 퇴사 깊이, 토사층 높이,
    누적 침전물 두께, 바닥 퇴적물 수준, 세디먼트 높이, 관로 실트 깊이, 쌓인 이물질 높이, 펄 두께,
    침사 퇴적고, 도관 침전 높이, 퇴적물이 찬 깊이, 고형물 축적 두께, depth of settled solids,
    silt build-up height, how deep deposits lie, mud layer in pipe, sludge accumulation thickness,
    sand bed depth, height of settled material, bottom deposit level, conduit silting height,
    sedimentation layer depth, muck depth in sewer, thickness of accumulated grit, residue layer height,
    deposition thickness, dirt piled in pipe, sediment bed elevation above invert, settled debris level,
    drain sludge blanket, vertical extent of sediment, detritus depth, pipe fill by silt,
    accreted solids height]

# Drift from SedimentHeight.
- entities: [Conduit]
  decoys: [퇴적물 성분, 침전물 무게, 퇴적토 처리 비용, 슬러지 농도, 저수지 퇴적 깊이, 퇴적물 입경,
    토사 제거 일자, 적설 높이, 침전 속도, 퇴적물 냄새, 제방 높이, 하천 모래톱 높이, 슬러지 함수율,
    침전지 용량, 성토 높이, 퇴적물 색상, sediment composition, silt weight, sludge disposal cost,
    sediment concentration, reservoir silt depth, deposit particle density, silt removal date, snow depth,
    settling velocity, sediment odour, levee height, river sandbar height, sludge moisture content,
    settling tank volume, topsoil depth, sediment transport rate]

- attribute: Roughness
  entities: [Conduit]
  paraphrases: [관 안쪽 거친 정도, 배관 마찰 저항 계수, 매닝의 n 값, 관벽 조도 지수, 표면 요철 계수, 도관 거침 정도, 러프니스 계수, 흐름 저항 계수, 관 내면 매끄러움, 하수관
      조도값, 거칠음 상수, 파이프 표면 조도, 수리학적 조도, 관로 마찰 인자, 벽면 거칠기 지표, 만닝 조도 상수, 관이 까끌한 정도, 수로 저항 지수, 거칠기 파라미터, 내벽 마찰 특성값,
    조면 계수, how rough the pipe is, flow resistance coefficient, conduit friction parameter, inner surface coarseness,
    Manning friction value, rugosity of the sewer, pipe smoothness coefficient, hydraulic resistance factor, roughness
      index, duct surface friction, channel drag constant, bore unevenness measure, frictional resistance of pipeline,
    Manning's constant, tube roughness number, interior asperity factor, coarseness coefficient, surface irregularity
      parameter, Gauckler-Manning factor, degree of roughness]
  aliases: [유수 마찰 상수]
- entities: [Conduit]
  decoys: [도로 노면 거칠기, 지표면 조도 계수, 조명 밝기, 뚜껑 미끄럼 계수, 열팽창 계수, 투수 계수,
    웨어 유량 계수, 펌프 효율 계수, 관 부식 계수, 안전 계수, 토양 마찰각, 관 표면 온도, 증발 계수,
    조도 측정 일자, 홍수터 거칠기, 관 탄성 계수, road roughness index, overland flow roughness,
    terrain ruggedness, lid skid resistance, thermal expansion coefficient, soil permeability coefficient,
    weir discharge coefficient, pump efficiency factor, pipe corrosion factor, safety factor,
    soil friction angle, pipe surface temperature, evaporation coefficient, roughness test date,
    floodplain roughness, pipe elastic modulus]

- attribute: Length
  entities: [Conduit]
  paraphrases: [관이 뻗은 거리, 배관 전체 길이, 도관 연장 거리, 파이프라인 길이, 양 끝 사이 거리, 하수도관 전장, 관로의 긴 정도, 시점에서 종점까지 거리, 물길 길이, 배수로 총연장,
    관 한 구간 길이, 절점 사이 관 길이, 관로 축 방향 길이, 파이프 렝스, 관거 기장, 수로 구간 연장, 관이 얼마나 긴지, 매설된 관의 길이, 관거 길이 값, 노드 간 거리, 하수관 경로 길이,
    how long the pipe is, end-to-end pipe distance, conduit extent, pipeline run distance, longitudinal size of
      sewer, duct length, distance the conduit covers, lengthwise dimension, tube overall length, node-to-node distance,
    stretch of the drain, piping linear measure, sewer route length, axial length of conduit, distance along the
      pipe, waterway reach distance, full run of culvert, pipe metreage, laid length of sewer, start-to-finish distance,
    conduit length measurement, linear extent of link]
  aliases: [관거 종방향 치수]
# Drift from Length.
- entities: [Conduit]
  decoys: [도로 총길이, 하천 유로 연장, 관거 공사 기간, 균열 길이, 웨어 마루 길이, 관로 수명 연장,
    케이블 길이, 저류조 길이, 강우 지속 시간, 사다리 길이, 건물까지의 거리, 관거 보증 기간, 교량 연장,
    뚜껑 길이, 배관 길이당 단가, 계약 연장 여부, road length, river course length,
    pipe construction duration, crack length, weir crest length, conduit lifespan, cable length, tank length,
    storm duration, ladder length, distance to building, pipe warranty period, bridge length, lid length,
    cost per pipe length, video length]

- attribute: InitialFlow
  entities: [Conduit]
  paraphrases: [처음 흐르는 물의 양, 최초 유량, 개시 시점 유량, 시뮬레이션 시작 유량, 초기 통과 수량, 관내 첫 흐름량, 출발 시 유량 값, 초기 조건 유량, 비 안 올 때 유량,
    평상시 흐르는 양, 이니셜 플로우, 기초 흐름량, 배관 초기 방류량, 계산 시작 때 흐름, 0초 시점 유량, 건천시 하수 유량, 애초의 유량, 초깃값 유량, 도관 시초 유량, 초기 체적 유량,
    원래 흐르던 수량, flow when simulation begins, opening discharge rate, beginning flow volume rate, water flowing at
      outset, start-up flow, first time step discharge, pre-storm pipe flow, initial condition flow, original flow
      rate, onset discharge, conduit's starting throughput, antecedent flow, flow already in pipe, commencing stream
      rate, rainless day flow, ordinary sewer baseflow, preliminary flow value, discharge at model start, early
      flow rate, initial volumetric rate, zero-hour flow, fair weather discharge]
  aliases: [초반 유수량]
# Drift from InitialFlow.
- entities: [Conduit]
  decoys: [최종 유량, 모의 종료 시 유량, 초기 투자 비용, 초기 강우량, 펌프 기동 유량, 초기 수온,
    유량 측정 시작일, 초기 토양 수분, 하천 기저 유출, 초기 오염 농도, 최소 유량, 초기 손실량, 초기 교통량,
    지하수 초기 수위, 유량계 초기 설정일, 흐름 지속 시간, final flow, discharge at simulation end,
    initial investment, initial rainfall, pump start-up rate, initial water temperature,
    flow monitoring start date, initial soil moisture, river baseflow index, initial pollutant concentration,
    minimum flow, initial abstraction, initial traffic flow, starting groundwater level, opening cash flow,
    flow duration]

- attribute: MaximumFlow
  entities: [Conduit]
  paraphrases: [흘릴 수 있는 최대 수량, 최고 유량, 유량 상한, 가장 많이 흐르는 양, 관로 통수 한도,
    배관 수송 능력, 피크 유량, 최대 흐름량, 유량 제한값, 맥스 플로우, 가득 찼을 때 유량, 최대 배출 가능량,
    도관 최대 유수량, 허용 가능한 최고 흐름, 극대 유량, 하수관 수용 한계, 최대 방류량, 유량 최댓값,
    관거 최대 처리 유량, 통과 유량 한계치, 물 흐름 상한선, 최대 유하량, greatest flow carried,
    upper flow bound, highest discharge rate, most water pipe conveys, conduit carrying capacity,
    flow ceiling, top flow rate, largest permissible discharge, throughput limit, flow cap,
    peak conveyance rate, sewer's utmost flow, discharge when running full, maximal volumetric rate,
    allowable flow threshold, pipeline discharge capability, max stream rate, limiting discharge,
    biggest possible flow, drain's rated capacity, flow upper limit value, crest flow in pipe]

# Drift from MaximumFlow.
- entities: [Conduit]
  decoys: [유량 하한, 최저 흐름량, 연평균 유량, 최대 강우량, 펌프 최대 양수량, 최대 수압, 최고 수온,
    최대 교통량, 저류조 최대 용량, 하천 계획 홍수량, 최대 유량 발생 시각, 최대 허용 하중, 처리장 시설 용량,
    최대 증발량, 유량계 최대 오차, 최대 공사비, lower flow bound, lowest discharge rate, mean annual flow,
    maximum rainfall, pump rated capacity, maximum pressure, highest water temperature, peak traffic flow,
    tank storage capacity, river flood peak, time of peak flow, maximum allowed load,
    treatment plant capacity, maximum evaporation, flow meter error limit, maximum budget]

- attribute: SeepageLossRate
  entities: [Conduit]
  paraphrases: [물이 스며 나가는 빠르기, 관 밖으로 새는 비율, 누수 진행 속도, 배관 누설률,
    땅으로 빠지는 물 속도, 침출 손실 속도, 삼투 유실률, 시간당 누수 정도, 하수 유실 속도, 관로 물샘 비율,
    지중 침투 손실량, 시피지 손실률, 도관 누수 빠르기, 새어 나가는 물의 양, 관벽 투과 손실, 리크 레이트,
    누수로 인한 손실 속도, 수분 누출 비율, 스밈 속도, 단위 시간 누설량, 하수관 삼출률,
    how fast water leaks, water escape rate, percolation loss rate, speed of leakage, oozing rate from pipe,
    loss into surrounding soil, conduit leak speed, outward seepage flux, sewer water loss pace,
    hourly leakage depth, soak-away loss from conduit, rate of seeping out, pipeline exfiltration velocity,
    wall permeation loss, leaking intensity, fluid loss through leaks, drain weeping rate,
    transmission loss rate, seepage outflow speed, water lost to ground, duct leakiness, trickle-out rate]

# Drift from SeepageLossRate.
- entities: [Conduit]
  decoys: [누수 수리 비용, 누수 발견 일자, 증발 속도, 열 손실률, 가스 누출 속도, 지하수 유입 속도,
    부식 진행 속도, 댐 누수량, 누수 신고 건수, 수두 손실, 강우 손실률, 펌프 회전 속도, 지붕 누수,
    지반 침하 속도, 누수 탐지 장비, 전력 손실률, leak repair cost, leak detection date, evaporation rate,
    heat loss rate, gas leak rate, groundwater inflow rate, corrosion rate, dam seepage, leak report count,
    friction head loss, rainfall loss rate, pump rotation speed, roof leakage, ground settlement rate,
    leak detector model, revenue loss rate]

- attribute: FlapGate
  entities: [Conduit]
  paraphrases: [역류 막는 문 유무, 플랩 수문 있음 없음, 거꾸로 흐름 방지 장치, 역류 차단판 설치 여부,
    한 방향 밸브 유무, 플랩 게이트 장착 여부, 덮개식 수문 존재, 역수 방지문 여부, 여닫이 차단문 유무,
    플랩문이 달렸는지, 역지 수문 보유 여부, 배관 역류 방지기, 날개식 밸브 존재 여부, 일방향 게이트 적용,
    되흐름 막이 유무, 플랩 장치 구비 여부, 방조 문비 설치 유무, 논리턴 밸브 여부, 백플로 방지 게이트,
    자동 개폐 덮개문 유무, 역류 억제 설비 존재, 플랩판 부착 여부, whether a flap exists,
    reverse flow blocker fitted, hinged gate presence, anti-backflow device installed,
    one-way flap indicator, is backflow prevented, flap gate yes or no, equipped with tide valve,
    non-return flap availability, swing gate existence, backwater gate flag, conduit has check gate,
    flap door in place, unidirectional valve present, return flow stopper, clapper valve provided,
    flap closure included, pipe fitted with flap, backflow barrier exists, self-closing outlet flap,
    reflux gate indicator, flapper gate used]

# Drift from FlapGate.
- entities: [Conduit]
  decoys: [플랩 게이트 제조사, 수문 교체 비용, 플랩 밸브 설치일, 출입문 존재 여부, 역류 발생 횟수,
    게이트 무게, 펌프 존재 여부, 수문 개방 시간, 밸브 점검 주기, 스크린 설치 여부, 플랩 재질, 환기구 유무,
    역류 피해액, 유량계 존재 여부, 게이트 색상, 울타리 유무, flap gate maker, gate replacement cost,
    flap valve install date, entrance door present, backflow incident count, gate weight, pump present,
    gate opening time, valve service interval, trash screen fitted, flap hinge material, air vent present,
    backflow damage cost, flow meter present, gate colour, fence gate access]

- attribute: InletElevation
  entities: [Conduit]
  paraphrases: [관 입구 바닥 높이, 물 들어오는 쪽 관저 표고, 배관 시작부 밑면 고도, 상류 끝 관 밑 높이,
    유입단 인버트 레벨, 관로 기점 저면 표고, 도관 진입부 바닥고, 윗쪽 끝 관바닥 해발, 출발점 관저 레벨,
    인입구 하단 높이, 관거 유입 지점 표고, 인렛 엘리베이션, 시작단 관 안바닥 높이,
    상류부 수로 바닥 레벨, 입구측 저부 고도, 파이프 첫 지점 바닥고, 유입구 해발 높이,
    시점측 관 하단 표고, 업스트림 인버트 높이, 관거 입구 고도, pipe floor height at entry,
    conduit entrance bottom level, upper end invert altitude, inflow end bed elevation,
    elevation where water enters, intake invert height, sewer base level at origin, head end flowline,
    upgradient pipe bottom, starting point invert altitude, entry elevation of conduit,
    inlet height above datum, inside bottom at beginning, uphill end floor level, source end invert,
    duct inlet altitude, lowest point of inlet, pipeline entry level, incoming end bed height,
    upstream trough elevation, initial end invert level, culvert entrance floor elevation]

# Drift from InletElevation.
- entities: [Conduit]
  decoys: [관 입구 윗면 높이, 유입부 지표 고도, 상류 끝 수면 높이, 펌프 흡입구 표고, 유입구 수온,
    입구 스크린 높이, 상류 하천 제방고, 시작부 도로 높이, 관 입구 천장 표고, 유입부 흙 덮임 깊이,
    상류 지하수 높이, 저류조 유입 수위, 입구 표고 측량일, 유입구 보수 비용, 관로 중간 바닥고, 시점 뚜껑 높이,
    pipe top at entry, upstream water surface height, pump suction elevation,
    inlet water temperature, entrance screen height, upstream levee level, road level at start,
    inlet ceiling elevation, soil cover at entry, upstream groundwater level, tank inlet water level,
    inlet elevation survey date, inlet repair cost, mid-pipe invert level, entry lid height]

- attribute: OutletElevation
  entities: [Conduit]
  paraphrases: [관 출구 바닥 높이, 물 나가는 쪽 관저 표고, 배관 끝부분 밑면 고도, 하류 끝 관 밑 높이, 유출단 인버트 레벨, 관로 말단 저면 표고, 도관 배출부 바닥고, 아래쪽 끝
      관바닥 해발, 도착점 관저 레벨, 토출구 하단 높이, 하수관 꼬리쪽 바닥 고도, 관거 유출 지점 표고, 종단부 관 안바닥 높이, 하류부 수로 바닥 레벨, 출구측 저부 고도, 파이프 마지막 지점
      바닥고, 방류구 해발 높이, 종점측 관 하단 표고, 다운스트림 인버트 높이, 관거 출구 고도, pipe floor height at exit, conduit discharge bottom level,
    lower end invert altitude, outflow end bed elevation, elevation where water leaves, discharge invert height,
    sewer base level at terminus, tail end flowline, downgradient pipe bottom, ending point invert altitude, exit
      elevation of conduit, outlet height above datum, inside bottom at finish, downhill end floor level, destination
      end invert, duct outlet altitude, lowest point of outlet, pipeline exit level, outgoing end bed height, downstream
      trough elevation, final end invert level, culvert exit floor elevation]
  aliases: [아웃렛 엘리베이션]
- entities: [Conduit]
  decoys: [관 출구 윗면 높이, 유출부 지표 고도, 하류 끝 수면 높이, 펌프 토출 양정, 유출구 수온,
    출구 옹벽 높이, 하류 하천 제방고, 끝부분 도로 높이, 관 출구 천장 표고, 유출부 흙 덮임 깊이,
    하류 지하수 높이, 방류 하천 홍수위, 출구 표고 측량일, 유출구 보수 비용, 방류 수질, 종점 뚜껑 높이,
    pipe top at exit, downstream water surface height, pump delivery head,
    outlet water temperature, exit wall height, downstream levee level, road level at end,
    outlet ceiling elevation, soil cover at exit, downstream groundwater level, tailwater tide level,
    outlet elevation survey date, outlet repair cost, discharge water quality, exit lid height]

- attribute: Width
  entities: [Conduit]
  paraphrases: [배관 가로 치수, 도관 폭 크기, 단면 수평 길이, 양 벽 사이 거리, 박스 안쪽 너비, 수로 횡방향 치수, 하수도관 가로폭, 물길 너비, 관거 옆 너비, 암거 경간, 파이프
      너비, 통수 단면 폭, 사각 관 가로 크기, 관로 횡폭, 배수로 안 폭, 관이 얼마나 넓은지, 관거 수평 치수, 좌우 내측 간격, 관거 스팬, 도랑 너비, 단면 가로 방향 크기, how wide
      the conduit is, side-to-side dimension, duct breadth, horizontal opening size, transverse extent of section,
    lateral dimension of box, sewer crosswise measure, pipeline breadth, interior span of culvert, channel wideness,
    waterway width, left-to-right inner size, rectangular section breadth, conduit horizontal extent, across-flow
      dimension, box's clear breadth, flow section width, tube width, widest inside measure, barrel span]
  aliases: [관의 좌우 너비, drain opening width]
- entities: [Conduit]
  decoys: [도로 너비, 뚜껑 가로 폭, 맨홀 좌우 너비, 균열 폭, 하천 둔치 폭, 웨어 폭, 보도 폭, 저류조 너비,
    유역 폭, 수위 변동 폭, 굴착 도랑 너비, 차선 너비, 관 폭 측정일, 제방 마루 폭, 선 굵기, 교량 경간,
    street breadth, lid breadth, manhole opening width, crack width, floodplain width, weir width,
    footpath width, tank breadth, subcatchment width, pipe life span, excavation breadth, traffic lane width,
    width survey date, levee crest width, line stroke width, bridge span]

- attribute: Barrels
  entities: [Conduit]
  paraphrases: [나란히 놓인 관 개수, 병렬 배관 수량, 관 가닥 수, 동일 관로 줄 수, 암거 칸 수, 평행 도관 수,
    배럴 개수, 박스 셀 수, 물길 갈래 수, 관거 병설 수, 몇 련인지, 다련 암거 연수, 파이프 병렬 갯수,
    통수 구멍 수, 같은 단면 반복 수, 하수관 열 수효, 복렬 관 숫자, 관거 통로 개수, 함께 묻힌 관 수,
    배럴 카운트, 평행 수로 수량, 관 줄 개수, how many parallel pipes, side-by-side conduit count,
    quantity of barrels, identical tube tally, culvert cell total, parallel duct number, pipe multiplicity,
    count of flow passages, twin or triple barrel, number of bores, adjacent pipeline count, conduit rows,
    box compartments count, parallel run quantity, amount of parallel channels,
    multi-cell count, sewer strands in parallel, number of waterways, replicate pipe number,
    total barrel number]

# Drift from Barrels.
- entities: [Conduit]
  decoys: [펌프 대수, 병렬 펌프 수, 관 파손 횟수, 뚜껑 수량, 밸브 개수, 차선 개수, 관거 점검 횟수,
    기름 배럴 가격, 가정 연결 개수, 작업 인원 수, 저류조 개수, 관로 굴곡 개수, 강우 일수, 볼트 개수,
    배럴 무게, 관거 사용 햇수, number of pumps, parallel pump count, pipe burst tally, quantity of lids,
    valve count, number of lanes, pipe inspection count, oil barrel price, house connection count,
    number of workers, rain barrel count, pipe fitting quantity, number of rainy days, bolt count,
    barrel weight, battery cell count]

# Columns that stray in from other tables and neighbouring assets.
- entities: [Conduit]
  decoys: [맨홀 뚜껑 종류, 맨홀 뚜껑 크기, 뚜껑 형상, 뚜껑 표고, 뚜껑 상태, 뚜껑 잠금 여부, 뚜껑 제작사,
    뚜껑 하중 등급, 뚜껑 문양, 뚜껑 교체일, 뚜껑 구경, 뚜껑 규격, 뚜껑 세로 치수, 철개 재질, 철개 직경,
    맨홀 종류, 맨홀 용도, 맨홀 깊이, 맨홀 높이, 맨홀 내경, 맨홀 구경, 맨홀 가로, 맨홀 세로, 맨홀 폭,
    맨홀 호수, 맨홀 상태, 맨홀 지반고, 맨홀 상단 표고, 맨홀 체적, 맨홀 설치 연도, 맨홀 구조, 맨홀 형상,
    맨홀 초기 수심, 맨홀 담수 면적, 과부하 수심, 인버트 유무, 인버트 상태, 사다리 유무, 사다리 재질,
    발판 개수, 추락 방지망, 악취 차단 장치, 부관 유무, 높이 조절링, 받침틀 규격, 상부 구체 높이, 출입구 지름,
    이토실 깊이, 라벨 X 좌표, 라벨 Y 좌표, 라벨 회전각, 라벨 크기, 주기 X 위치, 주기 Y 위치, 주기 높이,
    문자 높이, 문자 폭, 글꼴 이름, 지시선 길이, 심볼 크기, 심볼 모양, 주석 시작점, 주석 끝점, 펌프 용량,
    펌프 양정, 펌프 구경, 펌프 재질, 펌프 제조사, 펌프 동력, 펌프 가동 수위, 펌프 정지 수위, 펌프 운전 시간,
    펌프장 바닥고, 흡수정 깊이, 전동기 출력, 빗물받이 규격, 빗물받이 깊이, 빗물받이 재질, 빗물받이 형태,
    빗물받이 간격, 물받이 뚜껑 종류, 집수정 크기, 집수정 바닥고, 그레이팅 폭, 그레이팅 길이, 그레이팅 재질,
    거름망 유무, 연석 높이, 경계석 재질, 웨어 높이, 웨어 형식, 월류턱 표고, 우수토실 규격, 토구 형태,
    수문 폭, 수문 높이, 밸브 종류, 밸브 재질, 밸브실 깊이, 저류조 용량, 저류조 바닥 표고, 유수지 면적,
    침사지 길이, 정화조 용량, 정화조 형식, 처리 공법, 스크린 간격, 환기구 높이, 환기구 구경, 수위계 번호,
    계측기 설치 높이, 소화전 구경, 계량기 구경, 가로등 높이, 전주 번호, 보도 재질, 도로 연장, 도로 중심 표고,
    제방 연장, 옹벽 높이, 건물 높이, 건물 층수, 필지 면적, 관정 깊이, 조위, manhole cover type,
    manhole lid size, lid shape, lid elevation, lid condition, lid locked, lid manufacturer, lid load rating,
    cover pattern, cover replacement date, lid diameter, cover diameter, lid material, cover material,
    cover shape, frame size, frame material, manhole type, manhole purpose, manhole depth, manhole height,
    chamber diameter, chamber width, chamber length, chamber shape, chamber material, manhole condition,
    manhole rim level, manhole volume, manhole build year, shaft diameter, node initial depth, ponded area,
    surcharge depth, benching type, ladder present, step material, number of steps, fall protection grid,
    odour trap, drop shaft height, adjusting ring height, cone height, riser diameter, access opening size,
    sump depth, label X, label Y, label rotation, label size, annotation easting, annotation northing,
    text height, text width, font name, leader line length, symbol size, symbol shape, label start point,
    label end point, pump capacity, pump head, pump size, pump casing material, pump make, pump power,
    pump on level, pump off level, pump run hours, wet well floor level, wet well diameter, motor rating,
    catch basin size, catch basin depth, catch basin material, catch basin type, gully spacing,
    gully grate type, gully pot diameter, grate width, grate length, grate material, grate elevation,
    filter basket, kerb height, kerb material, kerb opening length, weir height, weir type, weir crest level,
    overflow chamber size, outfall structure type, sluice gate width, sluice gate height, valve type,
    valve material, valve pit depth, tank volume, tank floor elevation, detention pond area,
    grit chamber length, septic tank size, treatment process, screen bar spacing, vent stack height,
    vent diameter, level sensor ID, sensor mounting height, hydrant size, water meter size,
    street light height, pole number, footpath material, road centreline level, levee length,
    building height, number of floors, parcel area, borehole depth, tide height]

- attribute: Name
  entities: [Junction]
  paraphrases: [맨홀을 구별하는 이름, 접합점 명칭, 결절점 식별 기호, 정션 아이디, 연결점 고유 코드,
    맨홀에 붙인 번호, 절점 호칭, 노드 라벨, 점검구 인식 번호, 합류점 이름, 접속부 식별명, 맨홀 표식,
    분기점 명칭, 각 노드의 이름, 인공 참조 기호, 맨홀 태그 번호, 교차 절점 식별자, 관망 노드 고유값,
    접합부 등록 번호, 맨홀 네임, 마디 이름, junction designation,
    what the manhole is called, node identity code, connection point label, access hole tag,
    name assigned to node, unique chamber identifier, junction title, network vertex ID,
    inspection shaft reference, confluence point name, code identifying each manhole, utility hole number,
    nodal designator, individual junction's name, joint point identification, registered manhole name,
    distinct node key, sewer access point ID, manhole serial number, junction moniker, intersection node tag]

# Drift from Name.
- entities: [Junction]
  decoys: [맨홀 제조사 이름, 맨홀 공사 명칭, 펌프 식별 번호, 뚜껑 제품 모델명, 맨홀 담당자 이름,
    하천 고유 번호, 밸브 관리 코드, 맨홀 도면 식별자, 배관 명칭, 도로 식별 기호, 맨홀 점검 번호,
    강우 관측소 이름, 뚜껑 일련번호, 수위계 아이디, 맨홀 소유자 성명, 노드 그룹 이름, manhole maker's name,
    junction project title, pump identifier, lid product model, manhole inspector ID, river designation,
    valve tag number, manhole drawing reference, conduit designation, road junction name,
    manhole work ticket, rain station label, lid serial number, sensor identity code, manhole owner's name,
    node group name]

- attribute: InvertElevation
  entities: [Junction]
  paraphrases: [맨홀 밑바닥 높이, 절점 최하단 고도, 접합점 저면 레벨, 노드 밑면 해발, 맨홀 안 가장 낮은 표고,
    정션 인버트 레벨, 맨홀 바닥의 해수면 기준 높이, 결절점 저부 고도, 점검구 바닥면 표고, 맨홀 기저부 높이,
    인공 밑 표고, 연결점 하단 레벨, 맨홀 최저점 고도, 물 흐르는 바닥 높이, 인버트 엘리베이션,
    맨홀 아랫면 해발고, 접합부 바닥 위치 높이, 노드 바닥 고도 값, 맨홀 속 바닥 수준, 합류점 저면고,
    맨홀 보텀 레벨, 내부 바닥 절대 높이, height of manhole floor, junction bottom altitude,
    lowest point of node, chamber base above datum, node bed level, inside floor altitude,
    bottommost manhole elevation, access hole base height, level at shaft bottom,
    junction floor above sea level, nodal invert altitude, manhole trough level,
    pit base altitude, connection point bottom level, manhole foot elevation, channel bed at junction,
    how high the floor lies, structure's low point level, invert reduced level, vertical position of bottom,
    utility hole floor elevation]

# Drift from InvertElevation.
- entities: [Junction]
  decoys: [맨홀 바닥 재료, 하천 바닥 표고, 바닥 청소 일자, 펌프장 바닥 높이, 맨홀 바닥 온도,
    건물 지하층 바닥고, 암반 표고, 인버트 보수 비용, 저수지 바닥 고도, 바닥 경사, 지하수면 표고,
    맨홀 바닥 지름, 바닥 표고 측량자, 맨홀 평균 수면고, 굴착 저면 폭, 바닥 균열 수, manhole floor finish,
    river bed elevation, floor cleaning date, pump house floor level, manhole bottom temperature,
    basement floor elevation, bedrock elevation, invert repair cost, reservoir bottom altitude, floor slope,
    water table elevation, manhole base diameter, invert surveyor name, mean water surface level,
    excavation bottom width, floor crack count]

- attribute: RimElevation
  entities: [Junction]
  paraphrases: [맨홀 꼭대기 높이, 뚜껑 윗면 고도, 맨홀 자리 땅 높이, 절점 지표 레벨, 접합점 상단 해발, 맨홀 테두리 표고, 노드 윗면 고도, 점검구 덮개 높이, 맨홀 입구 표고,
    결절점 지면 해발고, 맨홀 최상부 레벨, 철개 상면 표고, 정션 지반 고도, 땅 표면 해발 높이, 인공 상부면 레벨, 맨홀 커버 레벨, 맨홀 가장자리 고도, 접합부 지표면 높이, 그라운드 레벨,
    맨홀 개구부 해발, height of manhole top, lid altitude, ground height at junction, node surface altitude, uppermost
      manhole elevation, cover above sea level, manhole opening level, top edge elevation, land level at node, pavement
      level at manhole, access hole lip height, chamber top above datum, rim altitude, manhole mouth elevation,
    how high the cover lies, shaft head level, terrain height at manhole, cap elevation, highest point of structure,
    manhole brim level, vertical position of lid]
  aliases: [street grade at junction]
- entities: [Junction]
  decoys: [뚜껑 무게, 지반 강도, 맨홀 상단 지름, 건물 옥상 표고, 제방 마루 높이, 지표면 온도, 뚜껑 가격,
    지반 침하량, 웨어 상단 표고, 지반 조사 일자, 관 상단 고도, 하천 수면 표고, 테두리 폭, 지면 경사,
    뚜껑 색깔, 가로등 꼭대기 높이, lid mass, ground bearing strength, manhole top diameter,
    rooftop elevation, levee crest level, ground surface temperature, cover price, ground settlement,
    weir top elevation, ground survey date, pipe top altitude, river surface elevation, rim width,
    ground slope, cover colour, lamp post height]

- attribute: MaxDepth
  entities: [Junction]
  paraphrases: [맨홀이 얼마나 깊은지, 절점 최고 깊이, 접합점 전체 심도, 노드 수직 깊이, 맨홀 속 깊이, 가장 깊은 수심, 정션 최대 심도, 결절점 총 심도, 맨홀 위아래 길이, 지면부터
      저면까지 깊이, 수심 상한, 맥스 뎁스, 물이 찰 수 있는 깊이, 인공 내부 높이, 깊이 최댓값, 접합부 최대 물 깊이, 맨홀 구덩이 깊이, 맨홀 한계 수심, how deep the manhole
      is, greatest junction depth, vertical extent of chamber, lid-to-floor measurement, deepest water level possible,
    node's full vertical size, access hole depth, surface to invert drop, depth upper limit, largest depth at node,
    ground-to-base distance, manhole deepness, utmost water depth, junction depth capacity, highest possible water
      depth, maximal nodal depth, utility hole depth, depth when completely full]
  aliases: [맨홀 연직 치수, inside height of shaft, 상단과 바닥의 높이차]
- entities: [Junction]
  decoys: [최소 수심, 평균 물 깊이, 최대 강우 깊이, 하천 최대 수심, 맨홀 최대 하중, 동결 깊이, 관 매설 토피,
    균열 깊이, 우물 심도, 깊이 측정 일자, 최대 적설 깊이, 맨홀 최대 폭, 지하수 심도, 도로 침수 깊이,
    뚜껑 홈 깊이, 맨홀 최고 온도, minimum water depth, mean water depth, maximum rainfall depth,
    river maximum depth, manhole maximum load, frost depth, pipe burial cover, crack depth, borehole depth,
    depth survey date, maximum snow depth, manhole maximum width, depth to groundwater, road flood depth,
    lid recess depth, manhole peak temperature]

- attribute: InitialDepth
  entities: [Junction]
  paraphrases: [처음 물 깊이, 개시 시점 수심, 시뮬레이션 시작 수위, 맨홀에 처음 찬 물 높이,
    절점 최초 물 높이, 초기 조건 수심, 접합점 초반 수심, 0초 시점 물 깊이, 이니셜 뎁스, 계산 시작 때 수심,
    원래 고여 있던 물 깊이, 초깃값 수심, 정션 시초 수위, 비 오기 전 수심, 출발 시 물 높이, 노드 첫 수심,
    애초의 물 깊이, 결절점 초기 심도, 기초 수심, 강우 전 맨홀 수위, 초기 저수 깊이, 첫 단계 수심 값,
    water depth at outset, beginning water height, depth when simulation begins, opening water level,
    junction's starting stage, first time step depth, pre-storm water depth, initial condition depth,
    original water height, water already in manhole, start-up node depth, antecedent water level,
    onset depth, zero-hour water depth, commencing liquid level, initial fill height,
    preliminary water depth, depth at model start, early water column height, how deep water starts,
    initial head above invert, chamber's beginning depth]

# Drift from InitialDepth.
- entities: [Junction]
  decoys: [최종 수심, 모의 종료 시 수위, 초기 투자 비용, 초기 강우 깊이, 펌프 기동 수위, 초기 수온,
    수심 측정 시작일, 초기 토양 수분, 하천 초기 수위, 초기 오염 농도, 초기 유량, 초기 적설 깊이,
    지하수 초기 수위, 초기 굴착 깊이, 초기 점검 결과, 저수지 시작 저수량, final water depth,
    level at simulation end, initial investment, initial rainfall depth, pump start level,
    initial water temperature, depth logging start date, initial soil moisture, starting river stage,
    initial pollutant concentration, initial flow, initial snow depth, starting groundwater level,
    initial excavation depth, first inspection result, initial reservoir volume]

- attribute: SurchargeDepth
  entities: [Junction]
  paraphrases: [넘치기 전까지 버티는 수두, 과부하 허용 깊이, 맨홀 초과 압력 높이, 가압 수심, 만수 후 여분 깊이, 서차지 헤드, 절점 과잉 수심, 범람 전 허용 수위 높이, 상단 초과
      물 깊이, 접합점 과적 수심, 밀폐 맨홀 압력 수두, 지표 위 부가 수심, 과충전 깊이, 노드 과부하 수두, 최대 깊이 초과분, 정션 서차지 높이, 넘침 직전 추가 깊이, 덧붙는 수심, 압력
      상태 허용 심도, 과부하 시 물 높이, 월류 한계 추가 수심, extra depth before overflow, head sustained above rim, overload water depth,
    pressurised depth allowance, excess depth over top, additional head before spilling, junction overcharge height,
    water height beyond full, bolted lid pressure head, permitted head over cover, surplus depth at node, overfill
      depth, surcharging water column, depth beyond maximum, above-ground head limit, manhole pressurisation height,
    supplementary depth until flooding, tolerated excess head, node overload head, surcharge margin, added water
      height allowed, pressure depth above lid]
  aliases: []
- entities: [Junction]
  decoys: [과부하 발생 횟수, 할증 요금, 펌프 과부하 전류, 과부하 지속 시간, 상재 하중, 추가 공사비,
    과부하 경보 일자, 하천 초과 수위, 추가 굴착 깊이, 변압기 과부하, 초과 강우량, 뚜껑 허용 하중,
    과부하 원인, 펌프 압력 수두, 월류 수질, 차량 과적 중량, surcharge event count, surcharge fee,
    pump overload current, surcharge duration, soil surcharge load, extra construction cost,
    surcharge alarm date, river exceedance stage, extra excavation depth, motor overload,
    excess rainfall depth, lid allowable load, surcharge cause, pump pressure head, overflow water quality,
    fuel surcharge]

- attribute: PondedArea
  entities: [Junction]
  paraphrases: [넘친 물이 고이는 넓이, 물웅덩이 면적, 맨홀 주변 침수 넓이, 지표 물 고임 범위, 절점 담수 넓이, 물에 잠기는 구역 크기, 폰딩 에어리어, 접합점 위 저수 면적, 고인
      물 표면적, 범람수 체류 면적, 노드 침수 영역, 물이 차는 땅 넓이, 정션 물고임 구역, 일시 저류 수면적, 담수 가능 범위, 지상 적수 면적, 넘침 물 퍼지는 면적, 결절점 유수 저장 넓이,
    웅덩이 수면 크기, 홍수 시 고임 면적, 담수 영역 크기, puddle surface size, standing water extent, pooling area at junction, flood
      storage footprint, surface covered by ponding, water accumulation area, node inundation extent, spill spread
      area, pooled water surface, ponding zone size, temporary pond footprint, overflow pooling region, submerged
      area around manhole, above-ground retention area, waterlogged surface extent, size of flood pool, land holding
      spilled water, ponding plan extent, surface detention area, stagnant water coverage, manhole flood spread]
  aliases: [area where overflow collects, 월류수 저장 면적]
- entities: [Junction]
  decoys: [담수 지속 시간, 침수 피해액, 담수 수질, 건물 바닥 면적, 맨홀 뚜껑 넓이, 주차장 면적, 고인 물 온도,
    호수 증발량, 녹지 면적, 침수 발생 일자, 담수 염분 농도, 도로 포장 면적, 침수 가구 수, 관 단면 넓이,
    유역 전체 넓이, 담수화 설비 용량, ponding duration, flood damage cost, pond water quality,
    building footprint area, manhole lid area, car park area, ponded water temperature, lake evaporation,
    green space area, flooding date, pond salinity, paved road area, flooded household count,
    pipe section area, whole watershed extent, pond owner]

- attribute: X
  entities: [Junction]
  paraphrases: [동서 방향 위치, 가로축 위치 값, 맨홀 가로 방향 좌표, 절점 X축 위치, 수평축 좌표, 동쪽 방향 좌푯값, 지도상 가로 위치, 접합점 엑스 값, 노드 경도 위치, X 방향
      지점, 평면상 X 성분, 결절점 횡축 좌표, 정션 X 포지션, 동향 거리 좌표, 맨홀 동서 위치 값, 첫째 좌표 성분, 지리적 X 위치, 수평 좌표, 엑스축 좌표 수치, 횡방향 위치 좌표,
    horizontal coordinate, position along X axis, east-west location, junction's X position, eastward map distance,
    manhole's longitudinal degree, X component of location, first planar coordinate, horizontal axis value, how
      far east, node easterly position, spatial X value, Cartesian X, geographic X location, X-direction placement,
    chamber X ordinate, horizontal map position, X point of junction, west-to-east coordinate]
  aliases: [abscissa of node, eastward grid reference, 이스팅]
- entities: [Junction]
  decoys: [X 방향 유속, 가로 방향 크기, X축 회전각, 동쪽 도로 이름, X 좌표 오차, 펌프장 X 좌표, 수평 거리,
    글자 가로 위치, X선 검사 결과, 동서 방향 경사, 좌표 측량 일자, 물의 경도, X축 축척, 수평 하중,
    건물 경도 좌표, 사진 X 픽셀, X direction velocity, horizontal size, X axis rotation, east street name,
    X coordinate error, pump station easting, horizontal clearance, text X position, X-ray test result,
    east-west slope, coordinate survey date, false easting, X scale factor, horizontal load,
    building longitude, photo pixel X]

- attribute: "Y"
  entities: [Junction]
  paraphrases: [남북 방향 위치, 세로축 위치 값, 맨홀 세로 방향 좌표, 절점 Y축 위치, 수직축 좌표,
    북쪽 방향 좌푯값, 지도상 세로 위치, 접합점 와이 값, 노딩, 노드 위도 위치, Y 방향 지점, 평면상 Y 성분,
    결절점 종축 좌표, 정션 Y 포지션, 지도 위아래 방향 좌표, 북향 거리 좌표, 맨홀 남북 위치 값,
    둘째 좌표 성분, 지리적 Y 위치, 평면 수직 좌표, 와이축 좌표 수치, 종방향 위치 좌표,
    vertical map coordinate, position along Y axis, north-south location, junction's Y position,
    northward map distance, ordinate of node, up-down map position, manhole's latitudinal degree,
    Y component of location, second planar coordinate, vertical axis value, how far north,
    node northerly position, spatial Y value, Cartesian Y, geographic Y location, Y-direction placement,
    northward grid reference, chamber Y ordinate, vertical position on plan, Y point of junction,
    south-to-north coordinate]

# Drift from Y.
- entities: [Junction]
  decoys: [Y 방향 유속, 세로 방향 크기, Y축 회전각, 북쪽 도로 이름, Y 좌표 오차, 펌프장 Y 좌표, 수직 이격,
    글자 세로 위치, Y자 연결관 유무, 남북 방향 경사, 좌표 변환 방법, 북쪽 방위각, Y축 축척, 수직 하중,
    건물 위도 좌표, 사진 Y 픽셀, Y direction velocity, vertical load, Y axis rotation, north street name,
    Y coordinate error, pump station northing, vertical clearance, text Y position, wye fitting present,
    north-south slope, coordinate conversion method, false northing, Y scale factor, north arrow angle,
    building latitude, photo pixel Y]

# Columns that stray in from other tables and neighbouring assets.
- entities: [Junction]
  decoys: [관거 길이, 관로 연장, 관거 직경, 관 내경, 관거 폭, 관거 높이, 박스 규격, 암거 련수, 관 두께,
    관거 단면 형상, 관로 재질, 조도 계수, 관거 경사, 관로 구배, 관거 용도, 관거 매설 연도, 관로 매설 깊이,
    시점 관저고, 종점 관저고, 상류 관저고, 하류 관저고, 시점 토피, 종점 토피, 관정고, 관 중심고, 시작 노드,
    종점 노드, 관거 최대 유량, 통수 능력, 만관 유속, 관내 유속, 누수 속도, 플랩 게이트 유무, 관 접합 방식,
    관 기초 형식, 라이닝 재질, 갱생 공법, 관로 흐름 방향, 관거 명칭, 측구 폭, 측구 깊이, 측구 연장,
    연결관 깊이, 연결관 경사, 가정 배수관 구경, 압송관 압력, 라벨 회전각, 라벨 크기, 주기 X 좌표,
    주기 Y 좌표, 주기 높이, 문자 높이, 글꼴 이름, 지시선 길이, 지시선 끝 X, 지시선 끝 Y, 심볼 크기,
    도곽 원점 X, 도곽 원점 Y, 펌프 용량, 펌프 양정, 펌프 구경, 펌프 대수, 펌프 제조사, 펌프 동력,
    펌프 정지 수위, 펌프 설치 높이, 펌프 운전 시간, 전동기 출력, 빗물받이 개수, 빗물받이 간격, 빗물받이 재질,
    빗물받이 청소일, 그레이팅 폭, 그레이팅 길이, 연석 높이, 웨어 폭, 웨어 형식, 월류턱 표고, 수문 높이,
    수문 폭, 밸브 종류, 밸브 구경, 저류조 용량, 유수지 면적, 침사지 길이, 정화조 용량, 스크린 간격,
    환기구 높이, 계측기 설치 높이, 소화전 번호, 계량기 번호, 전주 번호, 도로 연장, 도로 종단 경사, 옹벽 높이,
    건물 높이, 필지 면적, 하천 계획 홍수위, 조위, conduit length, sewer run length, conduit diameter,
    pipe bore, conduit width, pipe height, box culvert size, number of barrels, pipe wall thickness,
    pipe cross-section shape, sewer main material, Manning roughness, pipe gradient, conduit slope,
    pipe function, year pipe laid, pipe cover depth, upstream invert, downstream invert, pipe start invert,
    pipe end invert, upstream cover, downstream cover, pipe obvert level, pipe centreline elevation,
    from node, to node, pipe maximum flow, pipe capacity, full bore velocity, flow velocity, seepage rate,
    flap gate present, pipe joint method, pipe bedding class, pipe liner length, pipe relining date,
    flow direction, conduit name, gutter width, gutter depth, gutter length, lateral depth, lateral slope,
    house connection size, force main pressure, label rotation, label size, annotation easting,
    annotation northing, label X, label Y, text height, font name, leader line length, leader end X,
    leader end Y, symbol size, sheet origin X, sheet origin Y, pump capacity, pump head, pump size,
    number of pumps, pump make, pump power, pump off level, pump mounting height, pump run hours,
    motor rating, catch basin count, gully spacing, catch basin material, gully cleaning date,
    grate bar spacing, kerb height, weir width, weir type, weir crest height, sluice gate height,
    sluice gate width, valve type, valve size, tank volume, detention basin capacity, grit chamber length,
    septic tank size, screen bar spacing, vent stack height, sensor mounting height, hydrant number,
    water meter number, pole number, road length, road gradient, retaining wall height, building height,
    parcel area, river flood level, tide height]
- decoys: [GUID, UUID, FID]
- attribute: MaxDepth
  aliases: [DPT]
# Terms of real tables that the encoder does not take for paraphrases.
- attribute: Name
  entities: [Conduit]
  aliases: [lateral ID, 하수관거 관리번호, tube identification]
- attribute: Name
  aliases: [관리번호, 명칭, 名称, Bezeichnung, Kennung]
- attribute: Shape
  entities: [Conduit]
  aliases: [Querschnitt]
- attribute: Thickness
  entities: [Conduit]
  aliases: [肉厚, dikte buiswand, 관벽 후도, 관거 육후]
- attribute: SedimentHeight
  entities: [Conduit]
  aliases: [슬러지 두께, hauteur d'envasement, 앙금 높이]
- attribute: Length
  entities: [Conduit]
  aliases: [culvert length, recorded length, largo]
- attribute: MaximumFlow
  entities: [Conduit]
  aliases: [첨두 유량]
- attribute: InletElevation
  entities: [Conduit]
  aliases: [entrance invert]
- attribute: RimElevation
  entities: [Junction]
  aliases: [지면 높이, 림 엘리베이션]
- attribute: MaxDepth
  entities: [Junction]
  aliases: [shaft depth, inlet depth, 인공 깊이, 매설 깊이, 점검구 깊이]
- attribute: InitialDepth
  entities: [Junction]
  aliases: [시작 수위]
- attribute: SurchargeDepth
  entities: [Junction]
  aliases: [Einstauhöhe]
- attribute: PondedArea
  entities: [Junction]
  aliases: [폰딩 면적]
- attribute: X
  entities: [Junction]
  aliases: [coordonnée est]
- attribute: Width
  entities: [Conduit]
  aliases: [wall-to-wall distance]
- entities: [Junction]
  decoys: [INI_NIV]  # a level above datum, where InitialDepth is above the invert

# Types, offsets and ground levels.
- attribute: LinkType
  entities: [Conduit]
  paraphrases: [kind of link, type of link, link class, link category, hydraulic element type, 링크 유형, 링크 구분]
  aliases: [LINK_TYP, LNK_TYPE, LINK_KIND, element type, arc type, edge type, epa_type, SWMM type, gravity or pressure,
    압송 여부, 자연유하 압송 구분, Haltungstyp, type de lien, conduit type, 링크 타입]
  examples: [CONDUIT, PUMP, WEIR, ORIFICE, Force main, Gravity main, 압송관, 자연유하]
- attribute: InletOffset
  entities: [Conduit]
  paraphrases: [upstream offset, start offset, entry offset, 상류 오프셋, 유입 오프셋, 시작 오프셋, 입구 오프셋]
  aliases: [InOffset, IN_OFFSET, US_OFFSET, UP_OFFSET, FROM_OFFSET, OFFSET1, OFFSET_UP, OFFSET_IN, upstream drop,
    inlet drop, 시점 단차, 상류 단차, 시점 낙차, 上流オフセット, 进口偏移, Versatz oben, décalage amont, upstream invert offset, offset
      at the upstream node, inlet height above the node invert]
- attribute: OutletOffset
  entities: [Conduit]
  paraphrases: [downstream offset, end offset, exit offset, 하류 오프셋, 유출 오프셋, 끝 오프셋, 출구 오프셋]
  aliases: [OutOffset, OUT_OFFSET, DS_OFFSET, DN_OFFSET, TO_OFFSET, OFFSET2, OFFSET_DN, OFFSET_OUT, downstream drop,
    outlet drop, 종점 단차, 하류 단차, 종점 낙차, 下流オフセット, 出口偏移, Versatz unten, décalage aval, downstream invert offset, offset
      at the downstream node, outlet height above the node invert]
- attribute: InletGroundElevation
  entities: [Conduit]
  paraphrases: [upstream ground level, start ground elevation, upstream surface level, ground level at the start,
    from ground level, 상류 지반고, 기점 지반고, 시작 지반고, 상류 지표면 표고]
  aliases: [US_RIM, UP_RIM, FROM_RIM, RIM_UP, UPRIMELEV, US_GL, US_CL, UP_GRND, FROM_GL, START_GL, US_GROUND, US_SURFACE_RL,
    시점 GL, 上流地盤高, 起点地面标高, Deckelhöhe oben, Geländehöhe Anfang, cote TN amont, cote tampon amont, maaiveld begin,
    cota de terreno inicial, upstream rim elevation, upstream cover level, upstream lid level, start rim elevation,
    지반고 시점, 시점 지표고]
- attribute: OutletGroundElevation
  entities: [Conduit]
  paraphrases: [downstream ground level, end ground elevation, downstream surface level, ground level at the end,
    to ground level, 하류 지반고, 종료 지반고, 지반고 종점, 끝 지반고, 종점 지표고]
  aliases: [DS_RIM, DN_RIM, TO_RIM, RIM_DN, DNRIMELEV, DS_GL, DS_CL, DN_GRND, TO_GL, END_GL, DS_GROUND, DS_SURFACE_RL,
    종점 GL, 下流地盤高, 终点地面标高, Deckelhöhe unten, Geländehöhe Ende, cote TN aval, cote tampon aval, maaiveld eind, cota
      de terreno final, downstream rim elevation, downstream cover level, downstream lid level, end rim elevation,
    하류 지표면 표고]
- attribute: NodeType
  entities: [Junction]
  paraphrases: [type of node, junction type, node category, 노드 유형, 절점 종류]
  aliases: [NODE_TYP, NODE_KIND, structure type, STRUCT_TYP, element type, epa_type, SWMM type, 구조물 종류, 節点種別, 节点类型,
    Knotentyp, type de nœud, soort knoop, tipo de nodo, kind of node, node class, node function, 노드 구분, 노드 타입, 절점
      구분]
  examples: [JUNCTION, OUTFALL, STORAGE, Manhole, Outlet, Headwall, Wet well, Catch basin, 맨홀, 토구, 저류조]

# Outfalls, storage, structures and subcatchments.
- entities: [Outfall]
  tables: [outfalls, storm outfalls, sewer outfalls, discharge points, storm outlets, swDischargePoint, ssDischargePoint,
    SWL_SPEW_PS, 방류구, 토출구, 하수 토구, 방류 지점, 吐口, 排放口, Auslässe, Einleitungsstellen, exutoires, uitlaten,
    puntos de vertido]
- entities: [Storage]
  tables: [storage units, storage nodes, storage tanks, detention basins, detention ponds, retention ponds, wet wells,
    swDetention, SWL_RSRV_PS, 유수지, 저류지, 우수 저류 시설, 빗물 저류조, 調整池, 调蓄池, Regenbecken, Speicher,
    bassins de rétention, bergbezinkbassins, tanques de tormenta]
- entities: [Pump]
  tables: [pumps, pump stations, pumping stations, lift stations, ssPump, SWL_PUMP_PS, 펌프장, 배수 펌프장, 빗물 펌프장, 중계 펌프장,
    ポンプ場, 泵站, Pumpen, Pumpwerke, postes de refoulement, gemalen, estaciones de bombeo]
- entities: [Weir]
  tables: [weirs, overflow weirs, side weirs, spillways, swWeirStructure, 웨어, 월류 위어, 월류턱, 堰, Wehre, déversoirs,
    overstortdrempels, vertederos]
- entities: [Orifice]
  tables: [orifices, sluice gates, throttles, flow regulators, 수문, 유량 조절 장치, オリフィス, 孔口, Drosseln, doorlaten, orificios]
- entities: [Subcatchment]
  tables: [subcatchments, catchments, drainage areas, sub-basins, watersheds, SWL_AODR_AS, 유역, 배수 구역, 배수 분구, 집수 구역, 排水区,
    子汇水区, Teileinzugsgebiete, sous-bassins versants, afvoerend oppervlak, subcuencas]
- attribute: Name
  entities: [Outfall]
  aliases: [outfall ID, outfall number, outlet ID, discharge point ID, OF_ID, node ID, 토구 번호, 토구 관리번호, 방류구 번호, 방류구명]
- attribute: Name
  entities: [Storage]
  aliases: [storage ID, tank ID, tank name, pond ID, pond name, basin ID, node ID, 저류조 번호, 유수지명, 유수지 관리번호, 저류 시설명]
- attribute: Name
  entities: [Pump]
  aliases: [pump ID, pump number, pump station name, lift station ID, link ID, 펌프 번호, 펌프장명, 펌프장 관리번호]
- attribute: Name
  entities: [Weir]
  aliases: [weir ID, weir number, overflow ID, link ID, 위어 번호, 웨어 번호, 우수토실 번호]
- attribute: Name
  entities: [Orifice]
  aliases: [orifice ID, orifice number, gate ID, link ID, 오리피스 번호, 수문 번호]
- attribute: Name
  entities: [Subcatchment]
  aliases: [subcatchment, subcatchment ID, catchment ID, catchment name, basin ID, sub-basin, CATCH_ID, SUB_ID, 소유역 번호, 유역명,
    유역 번호, 배수 구역명, 배수 분구 코드]
- attribute: FromNode
  entities: [Pump, Weir, Orifice]
  aliases: [upstream node, upstream manhole, from manhole, inlet node, start node, From, US_NODE, us_node_id, UP_MH, FROM_ID, Node1,
    시점 노드, 상류 노드, 유입 노드, 상류 맨홀, 시점 맨홀 번호]
- attribute: FromNode
  entities: [Pump]
  aliases: [wet well, suction node, 흡수정]
- attribute: ToNode
  entities: [Pump, Weir, Orifice]
  aliases: [downstream node, downstream manhole, to manhole, outlet node, end node, discharge node, To, DS_NODE, ds_node_id, DN_MH,
    TO_ID, Node2, 끝 노드, 하류 노드, 유출 노드, 하류 맨홀, 종점 맨홀 번호]
- attribute: InvertElevation
  entities: [Outfall, Storage]
  aliases: [invert, invert level, bottom elevation, bottom level, floor level, INV_ELEV, IL, Elevation, 바닥고, 바닥 표고, 저고, 관저고,
    Sohlhöhe, cote radier]
- attribute: Stage
  entities: [Outfall]
  aliases: [tailwater, tailwater level, fixed stage, stage data, receiving water level, river level, tide level, boundary water level,
    외수위, 하천 수위, 계획 홍수위, 조위, 기점 수위]
- attribute: FlapGate
  entities: [Outfall, Weir, Orifice]
  aliases: [Gated, tide gate, flap valve, non-return valve, FLAP, 역류 방지 수문, 플랩 밸브 유무]
- attribute: X
  entities: [Outfall, Storage]
  aliases: [easting, longitude, X_COORD, POINT_X, LON, 경도, 좌표 X]
- attribute: "Y"
  entities: [Outfall, Storage]
  aliases: [northing, latitude, Y_COORD, POINT_Y, LAT, 위도, 좌표 Y]
- attribute: RimElevation
  entities: [Storage]
  aliases: [rim, top level, top of bank, ground level, cover level, spill level, 지반고, 상단고, 제방고, 만수위]
- attribute: MaxDepth
  entities: [Storage]
  aliases: [depth, tank depth, pond depth, maximum depth, full depth, 깊이, 최대 수심, 유효 수심]
- attribute: InitialDepth
  entities: [Storage]
  aliases: [InitDepth, starting depth, permanent pool depth, 초기 수위]
- attribute: SurfaceArea
  entities: [Storage]
  aliases: [area, plan area, tank area, pond area, storage area, floor area, water surface area, constant area, SURF_AREA, 면적, 저류 면적,
    유수지 면적, 바닥 면적, 수면적, Grundfläche]
- attribute: Volume
  entities: [Storage]
  aliases: [tank volume, pond volume, storage capacity, capacity, maximum volume, active storage, VOL, 용량, 저류량, 저류조 용량, 유수지 용량,
    시설 용량, 체적, Speichervolumen]
- attribute: Curve
  entities: [Storage]
  aliases: [depth area curve, stage area curve, area curve, curve points, curve name, 저류 곡선, 수위 면적 곡선]
- attribute: Capacity
  entities: [Pump]
  aliases: [pump flow, pump rate, pumping rate, design flow, rated flow, firm capacity, maximum flow, discharge, flow, PUMP_CAP, QMAX,
    PMP_VOL, 펌프 용량, 토출량, 양수량, 배수량, 배수 능력, 유량, Förderleistung, débit de la pompe, pompcapaciteit]
- attribute: StartupDepth
  entities: [Pump]
  aliases: [Startup, on depth, start depth, switch on depth, pump on level, start level, cut-in level, 기동 수위, 가동 수위, 운전 개시 수위,
    Einschalthöhe]
- attribute: ShutoffDepth
  entities: [Pump]
  aliases: [Shutoff, off depth, stop depth, switch off depth, pump off level, stop level, cut-out level, 정지 수위, 운전 정지 수위,
    Ausschalthöhe]
- attribute: Curve
  entities: [Pump]
  aliases: [head flow curve, performance curve, QH curve, curve points, curve name, 펌프 곡선, 양정 곡선]
- attribute: WeirType
  entities: [Weir]
  aliases: [type, weir form, kind of weir, 웨어 형식, 위어 종류]
  examples: [TRANSVERSE, SIDEFLOW, V-NOTCH, 횡월류]
- attribute: CrestElevation
  entities: [Weir]
  aliases: [crest level, crest, weir level, sill level, overflow level, spill elevation, CREST_ELEV, 월류턱 표고, 월류고, 웨어 상단 표고,
    Schwellenhöhe, drempelniveau]
- attribute: CrestHeight
  entities: [Weir]
  aliases: [CrestHt, crest offset, inlet offset, offset, sill height, crest above invert, 월류턱 높이, 월류 웨어 높이, 오프셋]
- attribute: Width
  entities: [Weir]
  aliases: [length, weir length, weir width, crest width, Geom2, 웨어 폭, 월류 폭, 월류턱 길이, 길이, Schwellenlänge, drempelbreedte]
- attribute: Height
  entities: [Weir]
  aliases: [opening height, clear height, maximum head, Geom1, 개구 높이, 높이]
- attribute: DischargeCoefficient
  entities: [Weir, Orifice]
  aliases: [Qcoeff, Cd, Cw, coefficient, flow coefficient, DISCH_COEF, 월류 계수, 유출 계수, Überfallbeiwert]
- attribute: OrificeType
  entities: [Orifice]
  aliases: [type, orientation, side or bottom, 오리피스 종류]
  examples: [SIDE, BOTTOM]
- attribute: Shape
  entities: [Orifice]
  aliases: [opening shape, cross section, 형상, 단면 형태]
- attribute: Diameter
  entities: [Orifice]
  aliases: [height, opening height, gate height, size, DIA, Geom1, 직경, 구경, 높이, 수문 높이]
- attribute: Width
  entities: [Orifice]
  aliases: [opening width, gate width, Geom2, 폭, 수문 폭]
- attribute: InletElevation
  entities: [Orifice]
  aliases: [invert, invert level, sill level, crest level, upstream invert, 바닥고, 관저고]
- attribute: InletOffset
  entities: [Orifice]
  aliases: [offset, crest height, height above invert, InOffset, 오프셋, 설치 높이]
- attribute: Outlet
  entities: [Subcatchment]
  aliases: [outlet node, outlet ID, drains to, receiving node, to node, node ID, manhole ID, inlet ID, discharge node, 유출 노드, 유출구,
    유입 맨홀, 연결 맨홀 번호, exutoire]
- attribute: Area
  entities: [Subcatchment]
  aliases: [catchment area, drainage area, tributary area, contributing area, total area, AREA_HA, Acres, Hectares, Shape_Area, 면적,
    유역 면적, 배수 면적, 집수 면적, 面積, 汇水面积, Fläche, superficie]
- attribute: Imperviousness
  entities: [Subcatchment]
  aliases: ["%Imperv", IMPERV, PCT_IMP, IMP_PCT, impervious fraction, impervious share, percent paved, paved share, sealed share,
    불투수 면적률, 불투수 면적 비율, 포장률, 不浸透率, 不透水率, Versiegelungsgrad, Befestigungsgrad, imperméabilisation]
- attribute: Width
  entities: [Subcatchment]
  aliases: [characteristic width, flow width, overland flow width, catchment width, 폭, 특성 폭, 유하 폭]
- attribute: Slope
  entities: [Subcatchment]
  aliases: ["%Slope", mean slope, ground slope, surface slope, gradient, SLOPE_PCT, 경사, 평균 경사, 지표 경사, Geländeneigung, pente]
- attribute: ImperviousRoughness
  entities: [Subcatchment]
  aliases: [N-Imperv, impervious n, Manning n impervious, paved roughness, n paved, n impermeable, 불투수 조도]
- attribute: PerviousRoughness
  entities: [Subcatchment]
  aliases: [N-Perv, pervious n, Manning n pervious, unpaved roughness, n grass, n unpaved, n permeable, 투수 조도]
- attribute: ImperviousStorage
  entities: [Subcatchment]
  aliases: [S-Imperv, Dstore-Imperv, DS_IMPERV, paved depression storage, impervious initial loss, 불투수 저류 깊이]
- attribute: PerviousStorage
  entities: [Subcatchment]
  aliases: [S-Perv, Dstore-Perv, DS_PERV, unpaved depression storage, pervious initial loss, 투수 저류 깊이]
- attribute: MaxInfiltration
  entities: [Subcatchment]
  aliases: [MaxRate, initial infiltration rate, Horton max rate, f0, 최대 침투율, 초기 침투능]
- attribute: MinInfiltration
  entities: [Subcatchment]
  aliases: [MinRate, final infiltration rate, Horton min rate, fc, 최소 침투율, 종기 침투능]
- attribute: InfiltrationDecay
  entities: [Subcatchment]
  aliases: [Decay, decay rate, Horton decay, 감쇠 상수]
- entities: [Outfall]
  decoys: [outfall type, outfall material, headwall type, pipe diameter, pipe material, width, height, rim elevation, ground level,
    depth, route to, illicit discharge, 토구 형태, 토구 규격, 관경, 지반고]
- entities: [Storage]
  decoys: [pond type, tank material, side slope, evaporation factor, seepage rate, surcharge depth, ponded area, sediment volume,
    freeboard, outlet diameter, shape, node type, 저류조 형식, 여유고, 퇴적량]
- entities: [Pump]
  decoys: [pump type, pump head, total dynamic head, motor power, horsepower, speed, voltage, impeller diameter, discharge diameter,
    number of pumps, run hours, efficiency, initial status, wet well volume, link type, 양정, 동력, 펌프 구경, 펌프 대수, 펌프 형식]
- entities: [Weir, Orifice]
  decoys: [material, end contractions, end coefficient, can surcharge, side slope, close time, spill count, spill volume, link type,
    roughness, 재질, 월류 횟수, 개폐 시간]
- entities: [Subcatchment]
  decoys: [impervious area, pervious area, runoff coefficient, curve number, time of concentration, flow length, curb length, snow pack,
    perimeter, Shape_Length, PctZero, route to, percent routed, drying time, maximum infiltration volume, suction head,
    hydraulic conductivity, initial deficit, centroid X, centroid Y, 유출 계수, 유달 시간, 유로 연장, 둘레, 불투수 면적]
# Attributes of the other entities.
- entities: [Conduit, Junction]
  decoys: [Shape_Area, type, catchment ID, catchment name, subcatchment, basin ID, sub-basin, drainage area,
    catchment area, tributary area, pump station name, outfall name, 배수 구역명, 배수 분구 코드, 유역명, 유역 면적, 배수 면적,
    집수 면적, 펌프장명, 汇水面积, CATCH_ID, stage, overflow ID, lift station ID, 토구 번호, 우수토실 번호, 유수지명, 소유역 번호]

# Losses, banks and sloping tanks.
- attribute: EntryLoss
  entities: [Conduit]
  aliases: [Kentry, entrance loss, entrance loss coefficient, inlet loss coefficient, upstream loss coefficient, us_headloss_coeff,
    유입 손실 계수]
- attribute: ExitLoss
  entities: [Conduit]
  aliases: [Kexit, outlet loss coefficient, downstream loss coefficient, ds_headloss_coeff, 유출 손실 계수]
- attribute: SideSlope
  entities: [Conduit]
  aliases: [bank slope, left slope, side batter, Geom3, 비탈 경사, 사면 경사]
- attribute: AreaCoefficient
  entities: [Storage]
  aliases: [coefficient, curve coefficient, A1, 계수]
- attribute: AreaExponent
  entities: [Storage]
  aliases: [exponent, curve exponent, A2, 지수]
- attribute: SurfaceArea
  entities: [Storage]
  aliases: [constant, A0, 상수]
