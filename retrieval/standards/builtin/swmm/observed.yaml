# Made by augment.rebuild: column names from model-labelled tables, by the family that had them.
- entities: [Junction]
  attribute: Name
  aliases: [schnam]
  source: qkan
- entities: [Junction]
  decoys: [durchm, druckdicht, entwart, strasse, eigentum, teilgebiet, auslasstyp, schachttyp, simstatus, kommentar,
    createdat]
  source: qkan
- entities: [Junction]
  attribute: X
  aliases: [xsch]
  source: qkan
- entities: [Junction]
  attribute: Y
  aliases: [ysch]
  source: qkan
- entities: [Conduit]
  attribute: Name
  aliases: [haltnam]
  source: qkan
- entities: [Conduit]
  attribute: FromNode
  aliases: [schoben]
  source: qkan
- entities: [Conduit]
  attribute: ToNode
  aliases: [schunten]
  source: qkan
- entities: [Conduit]
  attribute: Diameter
  aliases: [hoehe]
  source: qkan
- entities: [Conduit]
  decoys: [eigentum, teilgebiet, strasse, entwart, profilauskleidung, innenmaterial, simstatus, transport,
    druckdicht, xschob, yschob, xschun, yschun, kommentar, createdat]
  source: qkan
- entities: [Conduit]
  attribute: Shape
  aliases: [profilnam]
  source: qkan
- entities: [Conduit]
  attribute: Diameter
  aliases: [DIANUMBER]
  source: ca-barrie
- entities: [Conduit]
  attribute: InletElevation
  aliases: [INV_UP_ELV]
  source: ca-barrie
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [INV_DN_ELV]
  source: ca-barrie
- entities: [Conduit]
  decoys: [DATEASSUM, RECSOURCE, CCTVID, LASTCCTVYR, MODELTYPE, MODEL]
  source: ca-barrie
- entities: [Conduit]
  attribute: Name
  aliases: [OBJECTID]
  source: ca-calgary
- entities: [Conduit]
  decoys: [FUNC_FULL, TRUNK, CATCHMENT, SUB_CT_ID, OUTFALL, LINER, L_INST_DT, OUTFALL_NUM, STATUS_IND]
  source: ca-calgary
- entities: [Junction]
  decoys: [PARENT, DESC_DTL1, DESC_DTL2, DESC_DTL3, ASBUILT, DFC_DES_GATE_MM, DFC_ACT_GATE_MM, DFC_TURNS, DFC_DES_FLOW_LS]
  source: ca-coquitlam
- entities: [Conduit]
  decoys: [PARENT, DESC_DTL1, DESC_DTL2, DESC_DTL3, CROSS_BORING_RISK, ASBUILT, DN_TERM_TYPE, UP_TERM_TYPE, FLG_LINER,
    TRUNK_FLAG]
  source: ca-coquitlam
- entities: [Conduit]
  attribute: ToNode
  aliases: [DN_TERM_ID]
  source: ca-coquitlam
- entities: [Conduit]
  attribute: FromNode
  aliases: [UP_TERM_ID]
  source: ca-coquitlam
- entities: [Conduit]
  attribute: Name
  aliases: [GID]
  source: ca-delta
- entities: [Conduit]
  decoys: [PIPE_TYPE, ENGNO, RPNO, XREF, OFFSET, CAT_AREA, FACILITY, STM_AREA, SURVEYFILENO, REVISED,
    PIPE_DIA_DESC, SHEETNO, XREF2_SHEETNO, RPNO_PDF, XREF_PDF, ELEV_NOTE, UTL_STATUS, Shape__Length]
  source: ca-delta
- entities: [Conduit]
  attribute: Roughness
  aliases: [PIPE_MATRL]
  source: ca-delta
- entities: [Conduit]
  attribute: Length
  aliases: [GRND_LENGTH]
  source: ca-delta
- entities: [Junction]
  decoys: [GRATEFLAG, SUBTYPEMANHOLE, CAPITALPROJECTNO, FLOODACTIVITY, FLOODDATECLOSED, FLOODLEVELCLOSED, FLOODDATEOPENED,
    FLOODLEVELOPENED, FLOODEXCEPTION, FLOODLEVELGROUP, FLOODREPORTGROUP, WORKORDERNO, FLOODCLOSEDUSER, FLOODCLOSEDCOMMENT,
    FLOODOPENUSER, FLOODOPENCOMMENT, FLOODSEALSTATUS]
  source: ca-kamloops
- entities: [Conduit]
  decoys: [LINERFLAG, PERFORATEDPIPEFLAG, SUBTYPEGRAVITYMAIN, SURFACECROSSINGIMPACT, CAPITALPROJECTNO, TEMPBRIDGEFACILITYID,
    CCTV, CASINGPIPEFLAG, CROSSBORECLEAR, CRITICALITYSCORE, WORKORDERNO]
  source: ca-kamloops
- entities: [Conduit]
  attribute: Length
  aliases: [FEATURELENGTH]
  source: ca-kamloops
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [INVERT_IN_Z]
  source: ca-kelowna
- entities: [Conduit]
  attribute: InletElevation
  aliases: [INVERT_OUT_Z]
  source: ca-kelowna
- entities: [Conduit]
  decoys: [INVERT_IN_DIR, INVERT_OUT_DIR, DEACT_YEAR]
  source: ca-kelowna
- entities: [Junction]
  attribute: Name
  aliases: [STMMANHOLEID]
  source: ca-kitchener
- entities: [Conduit]
  attribute: FromNode
  aliases: [UP_STMMANHOLEID]
  source: ca-kitchener
- entities: [Conduit]
  attribute: ToNode
  aliases: [DN_STMMANHOLEID]
  source: ca-kitchener
- entities: [Junction]
  decoys: [Comments_Sys, Comments_User, Date_Installed, Date_Warranty, Manhole_Config, Manhole_Type_Desc]
  source: ca-langley
- entities: [Junction]
  attribute: Name
  aliases: [Id_Manhole]
  source: ca-langley
- entities: [Conduit]
  decoys: [Date_Installed, HGL_Year, Pipe_Type_txt, FlushingArea, Flush_Category, Material_Relined, Storage, Pipe_Type_Desc]
  source: ca-langley
- entities: [Conduit]
  attribute: Name
  aliases: [Id_Pipe]
  source: ca-langley
- entities: [Conduit]
  attribute: Length
  aliases: [Length_Asbuilt]
  source: ca-langley
- entities: [Junction]
  decoys: [SPAPREC, YRCOLMET, COVTYPE, ICD, FLAPGATE, OWN, INFORSYNC, ADDRKEYS]
  source: ca-moncton
- entities: [Junction]
  attribute: RimElevation
  aliases: [ZTOPCOV]
  source: ca-moncton
- entities: [Conduit]
  decoys: [OWN, YRCOLMET, SPAPREC, TRUNKNAM, YRRELINE, LININGTYPE, MIGNO, INFORSYNC, MAINCOMP1, MAINCOMP2, PARLINENO,
    ADDRKEYS, GROUPID]
  source: ca-moncton
- entities: [Conduit]
  attribute: Roughness
  aliases: [PIPETYPE, FFACTOR]
  source: ca-moncton
- entities: [Conduit]
  attribute: InletElevation
  aliases: [UPSELEV]
  source: ca-moncton
- entities: [Conduit]
  attribute: FromNode
  aliases: [MAINKEY1, UNITID]
  source: ca-moncton
- entities: [Conduit]
  attribute: ToNode
  aliases: [MAINKEY2]
  source: ca-moncton
- entities: [Junction]
  decoys: [CUTDEPTH, SUMFLOW]
  source: ca-newwestminster
- entities: [Conduit]
  decoys: [LINEDYEAR, SUMFLOW, JDE_FEATURE_ID, JDE_ASSET_ID]
  source: ca-newwestminster
- entities: [Conduit]
  decoys: [AM_OWNER, AM_OWNER_R, AM_DEPT, AM_DEPT_RE, AM_DATE, AM_TYPE, AM_ESTIMAT, DRAW_TYPE, ASB_SLOPE, OUTFALL_DR,
    MET_INPUT, MET_TECH, MET_TECH_R, MET_OVR_BY, MET_OVR_TY, ENABLED_RE, CONTRIBUTE, CONTRIBU00, CREATEDUSE, CREATEDDAT,
    LASTEDITDA, ASSET_OW00, ASSET_MANA, ASSET_MA00, ASSET_OPER, ASSET_OP00, INTERIM, INTERIM_RE, LIFECYCL00, CONDITIO00,
    ROOTCUTTIN, ROOTCUTT00, VACTORFLUS, VACTORFL00, LEAD, LEAD_RESOL]
  source: ca-northvandistrict
- entities: [Conduit]
  attribute: Roughness
  aliases: [AM_MATERIA]
  source: ca-northvandistrict
- entities: [Conduit]
  attribute: Diameter
  aliases: [AM_SIZE]
  source: ca-northvandistrict
- entities: [Junction]
  decoys: [designtype, inletcount, outletcount, surfacewater, exitsystem, signage, inletshape, spatialsource, spatialconfidence]
  source: ca-penticton
- entities: [Junction]
  attribute: RimElevation
  aliases: [highelev]
  source: ca-penticton
- entities: [Conduit]
  decoys: [linermethod, lineryear, spatialsource, spatialconfidence, qsr, qmr, spr, opr, spri, mpri, opri]
  source: ca-penticton
- entities: [Conduit]
  attribute: FromNode
  aliases: [us_feat]
  source: ca-penticton
- entities: [Conduit]
  attribute: ToNode
  aliases: [ds_feat]
  source: ca-penticton
- entities: [Conduit]
  attribute: FromNode
  aliases: [MH_Upstream]
  source: ca-sarnia
- entities: [Conduit]
  attribute: ToNode
  aliases: [MH_Downstream]
  source: ca-sarnia
- entities: [Conduit]
  decoys: [Mun_Area, Clean_Status, Clean_Date, Condition_Flow, Number_Runs, Clean_Frequency, Clean_Comments, Clean_Operator]
  source: ca-sarnia
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [DownStream]
  source: ca-sarnia
- entities: [Junction]
  decoys: [STYPE, MAINTENANCESECTION, WORKAREA, COLLECTIONMETHOD, INLETS, OUTLETS]
  source: ca-sudbury
- entities: [Junction]
  attribute: InvertElevation
  aliases: [DEPTH]
  source: ca-sudbury
- entities: [Conduit]
  decoys: [STYPE, MAINTENANCESECTION, WORKAREA, COLLECTIONMETHOD, DEPTHOBVERTUS, DEPTHOBVERTDS, O_M_INDEX, STRUCTURE_INDEX,
    INDEXDATE]
  source: ca-sudbury
- entities: [Conduit]
  attribute: Diameter
  aliases: [WIDTH]
  source: ca-sudbury
- entities: [Conduit]
  decoys: [STRUC_TYPE, TRUNK_SEWER]
  source: ca-toronto
- entities: [Conduit]
  decoys: [DRAIN_AREA, CO_EFF, MAP_INDEX, YR_CONS, ASSUM_STAT, YR_ASSUM, LEN_PART_ASSUM, YR_CAM, MPLAN, BYLAWASS,
    DATE_ASS, SWSD_ID]
  source: ca-whitby
- entities: [Junction]
  attribute: X
  aliases: [x0]
  source: aalto
- entities: [Junction]
  attribute: Y
  aliases: [y0]
  source: aalto
- entities: [Junction]
  decoys: [open, routing]
  source: aalto
- entities: [Conduit]
  decoys: [x0, y0, Geom4, Culvert]
  source: aalto
- entities: [Conduit]
  attribute: InletElevation
  aliases: [elev_in]
  source: aalto
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [elev_out]
  source: aalto
- entities: [Conduit]
  attribute: FromNode
  aliases: [junc_in]
  source: aalto
- entities: [Conduit]
  attribute: ToNode
  aliases: [junc_out]
  source: aalto
- entities: [Conduit]
  attribute: Shape
  aliases: [Cshape]
  source: aalto
- entities: [Junction]
  attribute: InvertElevation
  aliases: [elev]
  source: giswater
- entities: [Junction]
  decoys: [nodecat_id, sector_id, state_type, observ, comment, omzone_id, soilcat_id, function_type,
    category_type, location_type, workcat_id, workcat_id_end, builtdate, ownercat_id, muni_id, streetaxis_id,
    postnumber, postcomplement, streetaxis2_id, postnumber2, postcomplement2, link, publish, inventory,
    xyz_date, uncertain, unconnected, expl_id, num_value, arc_id, updated_at, matcat_id, district_id]
  source: giswater
- entities: [Conduit]
  attribute: InletElevation
  aliases: [elev1]
  source: giswater
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [elev2]
  source: giswater
- entities: [Conduit]
  decoys: [sector_id, state_type, observ, comment, sys_slope, inverted_slope, omzone_id, soilcat_id,
    function_type, category_type, location_type, workcat_id, workcat_id_end, builtdate, ownercat_id, muni_id,
    streetaxis_id, postnumber, postcomplement, streetaxis2_id, postnumber2, postcomplement2, link, publish,
    inventory, uncertain, expl_id, num_value, updated_at, district_id, workcat_id_plan, pavcat_id, nodetype_1,
    node_top_elev_1, node_elev_1, nodetype_2, node_top_elev_2, node_elev_2, initoverflowpath]
  source: giswater
- entities: [Conduit]
  attribute: Length
  aliases: [custom_length]
  source: giswater
- entities: [Junction]
  decoys: [connection_type, chamber_roof, benching_method, element_area_factor_2d, flood_depth_1, flood_depth_2,
    flood_area_1, flood_area_2, flooding_discharge_coeff, head_discharge_id, n_gullies, relative_stages, inlet_input_type,
    flow_efficiency_id, cross_slope, num_transverse_bars, opening_length, num_longitudinal_bars, opening_height,
    gutter_depression, num_diagonal_bars, lateral_depression, min_area_inc_voids, area_of_voids, velocity_splashover,
    half_road_width, depth_weir, clear_opening, inlet_UE_a, inlet_UE_b, shaft_area_additional_total, chamber_area_additional_total,
    base_area, perimeter, infiltration_coeff, porosity, shaft_area_additional, shaft_area_add_comp, shaft_area_add_simplify,
    shaft_area_add_ncorrect, chamber_area_additional, chamber_area_add_comp, chamber_area_add_simplify, chamber_area_add_ncorrect,
    liner_level, vegetation_level, infiltratn_coeff_abv_vegn, infiltratn_coeff_abv_liner, infiltratn_coeff_blw_liner,
    lateral_node_id, lateral_link_suffix, infonet_id, _2d_link_type]
  source: infoworks
- entities: [Conduit]
  decoys: [sewer_reference, bottom_roughness_HW, top_roughness_HW, solution_model, us_settlement_eff,
    ds_headloss_type, ds_settlement_eff, critical_sewer_category, taking_off_reference, design_group,
    site_condition, ground_condition, min_computational_nodes, is_merged, branch_id, min_space_step,
    slot_width, connection_coefficient, springing_height, infonet_link_suffix, base_height, porosity,
    fill_material_conductivity, diff1d_type, diff1d_d0, diff1d_d1, diff1d_d2]
  source: infoworks
- entities: [Conduit]
  attribute: Roughness
  aliases: [bottom_roughness_N]
  source: infoworks
- entities: [Conduit]
  attribute: SeepageLossRate
  aliases: [infiltration_coeff_base]
  source: infoworks
- entities: [Conduit]
  decoys: [local_area]
  source: us-sewergraph
- entities: [Junction]
  decoys: [SewerLine, DrainZone, Catchment, Manager, YearUpdate]
  source: vn
- entities: [Conduit]
  decoys: [XSArea, RouteShape, DrainZone, Manager, YearUpdate]
  source: vn
- entities: [Conduit]
  attribute: Shape
  aliases: [XSType]
  source: vn
- entities: [Conduit]
  attribute: Shape
  aliases: [管路形式]
  source: ja-nilim
- entities: [Conduit]
  decoys: [排水区番号, 分流堰高, 分流堰幅]
  source: ja-nilim
- entities: [Conduit]
  attribute: Length
  aliases: [管路長]
  source: ja-nilim
- entities: [Conduit]
  attribute: Width
  aliases: [管路幅]
  source: ja-nilim
- entities: [Conduit]
  attribute: Diameter
  aliases: [管路高]
  source: ja-nilim
- entities: [Junction]
  attribute: Name
  aliases: [SEQNO, ユニークキー]
  source: ja-plateau
- entities: [Junction]
  decoys: [FCLASS, I_DIAMETER, DIAMETER_L, GAIKEI_L, DIAMETER_S, GAIKEI_S, TR_AREA, Potential_S, Potential_W, Potential_Y,
    角度, 分類, 内径：mm, 長辺内径：mm, 長辺外径：mm, 短辺内径：mm, 短辺外径：mm, ポテンシャル値（夏）：MJ/日, ポテンシャル値（冬）：MJ/日, ポテンシャル値（年間）：MJ/年]
  source: ja-plateau
- entities: [Junction]
  attribute: RimElevation
  aliases: [GROUND_HI]
  source: ja-plateau
- entities: [Conduit]
  attribute: Name
  aliases: [SEQNO, ユニークキー]
  source: ja-plateau
- entities: [Conduit]
  attribute: FromNode
  aliases: [U_MNSEQ, 上流人孔キー]
  source: ja-plateau
- entities: [Conduit]
  attribute: ToNode
  aliases: [L_MNSEQ, 下流人孔キー]
  source: ja-plateau
- entities: [Conduit]
  attribute: Length
  aliases: [SEC_DIST, 区間距離：m]
  source: ja-plateau
- entities: [Conduit]
  attribute: Width
  aliases: [DIAMETER_W, 口径（幅）：mm]
  source: ja-plateau
- entities: [Conduit]
  attribute: Diameter
  aliases: [DIAMETER_H, 口径（高）：mm]
  source: ja-plateau
- entities: [Conduit]
  decoys: [GAIKEI_W, GAIKEI_H, U_CNT_HI, L_CNT_HI, A_COVERING, U_COVERING, L_COVERING, TR_AREA, TeikaYuka, NobeyukaSum,
    Potential_S, Potential_W, 外径（幅）：mm, 外径（高）：mm, 上流管心高：m, 下流管心高：m, 平均土被り：m, 逓加延床面積：m2, 接続延床面積：m2, ポテンシャル値（夏）：MJ/日,
    ポテンシャル値（冬）：MJ/日]
  source: ja-plateau
- entities: [Conduit]
  attribute: InletElevation
  aliases: [U_BTM_HI]
  source: ja-plateau
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [L_BTM_HI]
  source: ja-plateau
- entities: [Junction]
  decoys: [맨홀 내부재질, 사다리모양]
  source: kr-cctv
- entities: [Junction]
  attribute: RimElevation
  aliases: [맨홀 E.L(m)]
  source: kr-cctv
- entities: [Conduit]
  decoys: [매설년도, 사업기간, 조사위치, 배수방식, 총주행거리]
  source: kr-cctv
- entities: [Conduit]
  attribute: Length
  aliases: [연장]
  source: kr-cctv
- entities: [Conduit]
  decoys: [off_cde, saa_cde, pip_dep, source_name, source_key, ext_data, PIPCDE, SBKHLT, SBLHLT, ST_ALT, ED_ALT,
    PIPSLP, TMPIDN, PIP_SBO, PIP_SBP, BOM_CDE, EOM_CDE, 시점맨홀지형지물부호, 종점맨홀지형지물부호, 관라벨, adp_cde, acq_cde, ddp_cde,
    레이어, aeg_cde, 촉구구분, bst_ara, drt_ara]
  source: kr-national
- entities: [Conduit]
  attribute: Diameter
  aliases: [PIPVEL]
  source: kr-national
- entities: [Conduit]
  decoys: [등록일자, 최종수정일자, 오수관, 기초깊이, 시공전장, 중점깊이, 시공후장, 시공결과, 최종조성일, 처리구명, 처리구명2, 노면재질, 계획연장, 배수구명, 사전관로명, 관련번호, 시설,
    탐사종류, 성과심사고시번호]
  source: kr-gwangju
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [청천시유속]
  source: kr-gwangju
- entities: [Conduit]
  attribute: FromNode
  aliases: [시점관로번호]
  source: kr-gwangju
- entities: [Conduit]
  attribute: ToNode
  aliases: [종점관로번호]
  source: kr-gwangju
- entities: [Conduit]
  attribute: Name
  aliases: [개별번호, 고유 식별자]
  source: paper
- entities: [Conduit]
  attribute: Shape
  aliases: [관거형태, 구조물 형태]
  source: paper
- entities: [Conduit]
  attribute: Diameter
  aliases: [관경]
  source: paper
- entities: [Conduit]
  attribute: Roughness
  aliases: [재질]
  source: paper
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [PIP_SBR, sbr_spd]
  source: kr-national
- entities: [Conduit]
  attribute: FromNode
  aliases: [BOM_IDN]
  source: kr-national
- entities: [Conduit]
  attribute: ToNode
  aliases: [EOM_IDN]
  source: kr-national
- entities: [Conduit]
  attribute: Barrels
  aliases: [차선통로수(관의수량)]
  source: kr-national
- entities: [Junction]
  decoys: [레이어, 맨홀이상상태, 하수맨홀구경, 하수맨홀가로, 하수맨홀세로]
  source: kr-national
- entities: [Junction]
  attribute: RimElevation
  aliases: [하수맨홀고도]
  source: kr-national
- entities: [Junction]
  attribute: InvertElevation
  aliases: [하수맨홀저고]
  source: kr-national
- entities: [Junction]
  attribute: Name
  aliases: [UNI_IDE]
  source: gwsw
- entities: [Junction]
  decoys: [RST_IDE, CMP_IDE, MVD_SCH, KNP_MAT, KNP_VRM, KNP_BRE, KNP_LEN, KNP_TYP, STA_OBJ, AAN_MVD, ITO_IDE, ALG_TOE]
  source: gwsw
- entities: [Junction]
  attribute: InitialDepth
  aliases: [INI_NIV]
  source: gwsw
- entities: [Conduit]
  attribute: Name
  aliases: [UNI_IDE]
  source: gwsw
- entities: [Conduit]
  attribute: FromNode
  aliases: [KN1_IDE]
  source: gwsw
- entities: [Conduit]
  attribute: ToNode
  aliases: [KN2_IDE]
  source: gwsw
- entities: [Conduit]
  decoys: [VRB_TYP, INZ_TYP, ITO_IDE, STA_OBJ, AAN_BB1, AAN_BB2, AAN_PRO, INI_NIV, ALG_TOE]
  source: gwsw
- entities: [Conduit]
  attribute: InletElevation
  aliases: [BOB_KN1]
  source: gwsw
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [BOB_KN2]
  source: gwsw
- entities: [Conduit]
  attribute: Length
  aliases: [VRB_LEN]
  source: gwsw
- entities: [Junction]
  attribute: Name
  aliases: [Číslo šachty]
  source: cs-manhole-network-passport
- entities: [Junction]
  decoys: [Stoka, Staničení, Typ šachty, DN šachty, Třída poklopu, Stupadla, Spadiště, DN odtoku, Katastrální území,
    Vlastník, Provozovatel, Rok výstavby]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: RimElevation
  aliases: [Kóta poklopu, Kóta terénu]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: InvertElevation
  aliases: [Kóta dna]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Hloubka šachty]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: X
  aliases: [Souřadnice X]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: Y
  aliases: [Souřadnice Y]
  source: cs-manhole-network-passport
- entities: [Junction]
  attribute: Name
  aliases: [Knudenavn]
  source: da-national-model
- entities: [Junction]
  decoys: [KnudeKode, TypeAfloebKode, DiameterBredde, FormKode, MaterialeKode, BroendKode, KritiskKote, OplandID,
    EjerID, StatusKode, DatoEtableret, OprindelseXYID, Bemaerkning]
  source: da-national-model
- entities: [Junction]
  attribute: InvertElevation
  aliases: [Bundkote]
  source: da-national-model
- entities: [Junction]
  attribute: RimElevation
  aliases: [Terraenkote, Daekselkote]
  source: da-national-model
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Dybde]
  source: da-national-model
- entities: [Conduit]
  attribute: Name
  aliases: [LedningID]
  source: da-national-model
- entities: [Conduit]
  attribute: FromNode
  aliases: [OpstroemKnudenavn]
  source: da-national-model
- entities: [Conduit]
  attribute: ToNode
  aliases: [NedstroemKnudenavn]
  source: da-national-model
- entities: [Conduit]
  decoys: [DelLedningNr, TypeAfloebKode, KategoriAfloebKode, TransportKode, StatusKode, Fald, EjerID, DatoEtableret,
    Vejkode, FysiskIndeks, OprindelseKoteID, Initialer]
  source: da-national-model
- entities: [Conduit]
  attribute: InletElevation
  aliases: [BundloebskoteOpst]
  source: da-national-model
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [BundloebskoteNedst]
  source: da-national-model
- entities: [Conduit]
  attribute: Diameter
  aliases: [Handelsmaal, DiameterIndv]
  source: da-national-model
- entities: [Conduit]
  attribute: Thickness
  aliases: [Godstykkelse]
  source: da-national-model
- entities: [Conduit]
  attribute: Shape
  aliases: [TvaersnitKode]
  source: da-national-model
- entities: [Conduit]
  attribute: Roughness
  aliases: [MaterialeKode]
  source: da-national-model
- entities: [Junction]
  decoys: [SchachtFunktion, Einstieghilfe, MaterialSteighilfen, AnzahlAnschluesse, LaengeDeckel, Schmutzfaenger,
    HoeheAuflageringe, Aufbauform, HoeheAufbau, LaengeUnterteil, Lagegenauigkeitsstufe, CRSLage]
  source: de-exchange-xml
- entities: [Junction]
  attribute: RimElevation
  aliases: [Punkthoehe_DMP]
  source: de-exchange-xml
- entities: [Junction]
  attribute: InvertElevation
  aliases: [Punkthoehe_SMP]
  source: de-exchange-xml
- entities: [Conduit]
  decoys: [KantenTyp, SonderprofilVorhanden, HaltungsFunktion, MaterialAuskleidung, Ortsteilname, Grundwasserabstand]
  source: de-exchange-xml
- entities: [Conduit]
  attribute: Length
  aliases: [DMPLaenge]
  source: de-exchange-xml
- entities: [Conduit]
  attribute: Diameter
  aliases: [GEOMETRIE1]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  attribute: Width
  aliases: [GEOMETRIE2]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  decoys: [RAUIGKEITSANSATZ, TEILEINZUGSGEBIET, QUERSCHNITT, GESCHWINDIGKEITVOLLFUELLUNG, PLANUNGSSTATUS, LASTMODIFIED]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  attribute: Barrels
  aliases: [ANZAHL]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [KONSTANTERZUFLUSS]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [DURCHFLUSSVOLLFUELLUNG]
  source: de-pipe-hydrodynamic-model
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [Qt]
  source: de-pipe-reaches
- entities: [Conduit]
  attribute: FromNode
  aliases: [VON_SCH]
  source: de-pipe-short-fields
- entities: [Conduit]
  attribute: ToNode
  aliases: [BIS_SCH]
  source: de-pipe-short-fields
- entities: [Conduit]
  decoys: [TIEFE_O, TIEFE_U, NEIG, BAUJ, SAN_ART, TV_DATUM, WSZ]
  source: de-pipe-short-fields
- entities: [Conduit]
  attribute: Roughness
  aliases: [KB_WERT]
  source: de-pipe-short-fields
- entities: [Conduit]
  attribute: FromNode
  aliases: [vonhaltungspunktref]
  source: de-pipe-swiss-model
- entities: [Conduit]
  attribute: ToNode
  aliases: [nachhaltungspunktref]
  source: de-pipe-swiss-model
- entities: [Conduit]
  attribute: InletElevation
  aliases: [von_kote]
  source: de-pipe-swiss-model
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [nach_kote]
  source: de-pipe-swiss-model
- entities: [Conduit]
  attribute: Length
  aliases: [laengeeffektiv]
  source: de-pipe-swiss-model
- entities: [Conduit]
  decoys: [hoehenbreitenverhaeltnis, plangefaelle, lagebestimmung, reliner_art, reliner_nennweite, ringsteifigkeit,
    funktionhierarchisch, funktionhydraulisch, nutzungsart_ist, bettung_umhuellung, baulicherzustand, wiederbeschaffungswert,
    datenherr, letzte_aenderung]
  source: de-pipe-swiss-model
- entities: [Conduit]
  attribute: Roughness
  aliases: [reibungsbeiwert, wandrauhigkeit]
  source: de-pipe-swiss-model
- entities: [Junction]
  decoys: [DISTTOHYD, LAYER_GROUP, JOBNO, QTRSEC]
  source: en-asset-system
- entities: [Junction]
  attribute: RimElevation
  aliases: [ZCOORD]
  source: en-asset-system
- entities: [Junction]
  decoys: [Use, Ap_Type, ChamberSize_Diameter_mm, FloorConstruction, FloorMaterial, RoofMaterial, Lining, CatchmentPS,
    LineNumber, TieDistance_m]
  source: en-asbuilt-spec
- entities: [Junction]
  decoys: [construction_material, step_irons, no_inlets, overflow_kerb]
  source: en-manhole-australian-pits
- entities: [Junction]
  decoys: [ENG_DIST, MH_BASE, STD_PLAN, BLKNO, XSTREET, GAS_TRAP, H2S_PPM, THOMAS_PG, USER_ID, LST_MODF_DT]
  source: en-manhole-california-maintenance
- entities: [Junction]
  attribute: RimElevation
  aliases: [T_G]
  source: en-manhole-canadian-storm
- entities: [Junction]
  decoys: [OPSD, COVER, SAFETY_PLAT, DWG_REF]
  source: en-manhole-canadian-storm
- entities: [Junction]
  attribute: X
  aliases: [MTM_X]
  source: en-manhole-canadian-storm
- entities: [Junction]
  attribute: Y
  aliases: [MTM_Y]
  source: en-manhole-canadian-storm
- entities: [Junction]
  decoys: [Lid_Leve_1, Invert_L_1, Chamber_Di, Chamber_Ma, Date_Insta, Operationa, Overflow_S, Vertical_D, Symbol_Rot,
    Accuracy_X, Consent_No]
  source: en-capital-truncated
- entities: [Junction]
  attribute: Name
  aliases: [MA_MANHOLE]
  source: en-county-work-system
- entities: [Junction]
  decoys: [MA_STR_TY, MA_RIM_STS, MA_DIA, MA_COV_DIA, MA_COV_TY, MA_NO_HOLE, MA_GRADE, MA_WALL_TY, MA_CONE_TY, MA_CHIM_HT,
    MA_STEP_TY, MA_BNCH_TY, MA_POND_TY, MA_INFLOW, MA_SUR_EVD, MA_FLOWBSN, MA_MAP_NO, MA_ADR_BDG, MA_ADR_STR, MA_GPS_FLG,
    MA_DT_INST, MA_DT_INSP, MA_USER1, MA_MOD_BY, MA_MOD_DT]
  source: en-county-work-system
- entities: [Junction]
  attribute: RimElevation
  aliases: [MA_RIM_ELV]
  source: en-county-work-system
- entities: [Junction]
  attribute: MaxDepth
  aliases: [MA_DEPTH]
  source: en-county-work-system
- entities: [Junction]
  attribute: InvertElevation
  aliases: [MA_OUT_INV]
  source: en-county-work-system
- entities: [Junction]
  attribute: X
  aliases: [MA_X_COORD]
  source: en-county-work-system
- entities: [Junction]
  attribute: Y
  aliases: [MA_Y_COORD]
  source: en-county-work-system
- entities: [Junction]
  decoys: [Code, SIZE_N, MAT_N, Max_PDOP, Corr_Type, Std_Dev, Datafile]
  source: en-manhole-field-survey
- entities: [Junction]
  attribute: Name
  aliases: [STR_NO]
  source: en-manhole-florida-structures
- entities: [Junction]
  decoys: [FDOT_INDEX, STR_TYPE, WEIR_EL, ORIFICE_DIA, BOX_L, BOX_W, SKIMMER, SHWT, WBID, LAST_VAC, MARKER]
  source: en-manhole-florida-structures
- entities: [Junction]
  attribute: RimElevation
  aliases: [top]
  source: en-generic-attribute-names
- entities: [Junction]
  attribute: InvertElevation
  aliases: [bottom, out]
  source: en-generic-attribute-names
- entities: [Junction]
  attribute: MaxDepth
  aliases: [cut]
  source: en-generic-attribute-names
- entities: [Junction]
  decoys: [in1, in2, level, area]
  source: en-generic-attribute-names
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Dip_ft]
  source: en-manhole-gps-collector
- entities: [Junction]
  decoys: [Rcvr_Type, GPS_Time, Feat_Name, Unfilt_Pos, GPS_Week]
  source: en-manhole-gps-collector
- entities: [Junction]
  attribute: RimElevation
  aliases: [GNSS_Heigh]
  source: en-manhole-gps-collector
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Grade_to_Invert]
  source: en-manhole-inspection-form
- entities: [Junction]
  decoys: [Potential_for_Runoff, GPS_Accuracy, Cone_Depth, Bench_Present, Step_Number]
  source: en-manhole-inspection-form
- entities: [Junction]
  attribute: Name
  aliases: [TAG]
  source: en-manhole-legacy-structures
- entities: [Junction]
  attribute: RimElevation
  aliases: [TOC]
  source: en-manhole-legacy-structures
- entities: [Junction]
  attribute: InvertElevation
  aliases: [FLOWLINE]
  source: en-manhole-legacy-structures
- entities: [Junction]
  attribute: MaxDepth
  aliases: [VF]
  source: en-manhole-legacy-structures
- entities: [Junction]
  decoys: [IE_IN1, IE_IN2, THROAT, TOP_TYPE, QSEC, POLYGONID, SCALE]
  source: en-manhole-legacy-structures
- entities: [Junction]
  attribute: X
  aliases: [LONG_DD]
  source: en-manhole-legacy-structures
- entities: [Junction]
  decoys: [MA_BASIN, MA_STRC_TY, MA_RIM_STA, MA_COVR_TY, MA_OWN_CD]
  source: en-maintenance
- entities: [Junction]
  attribute: InvertElevation
  aliases: [MA_BOT_ELV]
  source: en-maintenance
- entities: [Junction]
  decoys: [LOCGEN, COVELEVSRC, MAT, ADJFRAME, INSTYRCONF, RMLIFE, CRIT, SACC]
  source: en-maritime-network
- entities: [Junction]
  attribute: RimElevation
  aliases: [COVELEV]
  source: en-maritime-network
- entities: [Junction]
  decoys: [DESIGN, CASTING, RINGS_IN, RING_MAT, BAFFLE, POND_ID, DRAIN_AREA, WMO, CITY_PROJ, PLOW_RTE, INSPECTED]
  source: en-manhole-midwest-castings
- entities: [Junction]
  attribute: RimElevation
  aliases: [TC_ELEV]
  source: en-manhole-midwest-castings
- entities: [Junction]
  attribute: MaxDepth
  aliases: [BUILD]
  source: en-manhole-midwest-castings
- entities: [Junction]
  attribute: X
  aliases: [X_CNTY]
  source: en-manhole-midwest-castings
- entities: [Junction]
  attribute: Y
  aliases: [Y_CNTY]
  source: en-manhole-midwest-castings
- entities: [Junction]
  attribute: RimElevation
  aliases: [Elevation (Ground) (ft)]
  source: en-flex-table
- entities: [Junction]
  decoys: ['Set Rim to Ground Elevation?', Elevation (Invert in 1) (ft), Flow (Total In) (cfs), Depth (Out) (ft),
    Hydraulic Grade Line (Out) (ft), Headloss Method, 'Is Overflowing?']
  source: en-flex-table
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Depth (Structure) (ft)]
  source: en-flex-table
- entities: [Junction]
  attribute: PondedArea
  aliases: [Area (Ponded) (ft²)]
  source: en-flex-table
- entities: [Junction]
  decoys: [INFLOWS, TREATMENT, BASELINE, AVGVALUE, SEWERAREA, AVGDEPTH, MAXHGL, MINFREEBRD, HRSFLOOD]
  source: en-model-layer
- entities: [Junction]
  decoys: [chamber_floor_flag, user_text_2]
  source: en-catchment-model
- entities: [Junction]
  attribute: Name
  aliases: [NODE]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: RimElevation
  aliases: [GRND]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: MaxDepth
  aliases: [DMAX]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: InitialDepth
  aliases: [D_INIT]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: SurchargeDepth
  aliases: [D_SURCH]
  source: en-manhole-model-results-layer
- entities: [Junction]
  decoys: [HGL_MAX, FREEBRD, PK_DEPTH, FLOOD_MG, HRS_SURCH, LOAD_GPM, PATTERN, RDII_AC]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: X
  aliases: [XC]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: Y
  aliases: [YC]
  source: en-manhole-model-results-layer
- entities: [Junction]
  attribute: Name
  aliases: [Struct]
  source: en-manhole-newengland-basins
- entities: [Junction]
  attribute: RimElevation
  aliases: [R]
  source: en-manhole-newengland-basins
- entities: [Junction]
  attribute: InvertElevation
  aliases: [I_OUT]
  source: en-manhole-newengland-basins
- entities: [Junction]
  decoys: [I_IN_A, I_IN_B, Rim2Sed, Rim2Water, PctFull, Grate, Pole_No, Cleaned, CY_Removed, Odor, RefName]
  source: en-manhole-newengland-basins
- entities: [Junction]
  attribute: MaxDepth
  aliases: [Rim2Bottom]
  source: en-manhole-newengland-basins
- entities: [Junction]
  decoys: [Sag or On Grade, Blockage Factor, GPT, House No, Fair Value]
  source: en-manhole-nsw-pit-register
- entities: [Junction]
  attribute: Name
  aliases: [SwAccessID, WwAccessID]
  source: en-nz-network
- entities: [Junction]
  decoys: [SwAccessType, SwAccessConstruction, LidLevelCertainty, PitSize, LidStyle, Security, LevelDate, SecurityGrille,
    Maintenance, InstallationCompany]
  source: en-nz-network
- entities: [Junction]
  attribute: Name
  aliases: [SAMH_ID]
  source: en-manhole-ontario-maintenance-holes
- entities: [Junction]
  decoys: [OBVERT, DROP_STRUCT, BENCHED, MUNIC, ASSUMED, TCA_CLASS, SHED_ID]
  source: en-manhole-ontario-maintenance-holes
- entities: [Junction]
  attribute: MaxDepth
  aliases: [barrel_height]
  source: en-manhole-prairie-nodes
- entities: [Junction]
  decoys: [base_dia, riser_dia, street_from, street_to, spg, has_weir, has_sensor]
  source: en-manhole-prairie-nodes
- entities: [Junction]
  attribute: X
  aliases: [utm_e]
  source: en-manhole-prairie-nodes
- entities: [Junction]
  attribute: Y
  aliases: [utm_n]
  source: en-manhole-prairie-nodes
- entities: [Junction]
  attribute: Name
  aliases: [MNLEP_FEA_KEY, MNLEP_ENDPT_ID]
  source: en-prefixed
- entities: [Junction]
  decoys: [MNLEP_FEATYPE_TEXT, MNLEP_OWNER_NAME, MNLEP_PRBL_FLOW_TEXT, MNLEP_ELEV2_FT_NBR, MNLEP_CASTING_WIDTH_NBR,
    MNLEP_COVER_TYPE, MNLEP_FLOW_CONTROL_FLAG, MNLEP_LOC_SRC, MNLEP_INSTALL_DATE, MNLEP_LSTUPDT_DATE]
  source: en-prefixed
- entities: [Junction]
  attribute: RimElevation
  aliases: [MNLEP_TOP_ELEV_FT_NBR]
  source: en-prefixed
- entities: [Junction]
  attribute: MaxDepth
  aliases: [MNLEP_DEPTH_FT_NBR]
  source: en-prefixed
- entities: [Junction]
  attribute: X
  aliases: [MNLEP_X_COORD_NBR]
  source: en-prefixed
- entities: [Junction]
  attribute: Y
  aliases: [MNLEP_Y_COORD_NBR]
  source: en-prefixed
- entities: [Junction]
  attribute: Name
  aliases: [PLAN_MH_NO]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  attribute: RimElevation
  aliases: [SL_AHD]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  attribute: MaxDepth
  aliases: [DEPTH_TO_IL]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  decoys: [CHAMBER_DN, ROOF, Q100_LEVEL, OVERFLOW_RL, TIE_DIST1, TIE_DIST2, LOT_PLAN, PS_CATCH, ON_MAINT]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  attribute: X
  aliases: [X_GDA]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  attribute: Y
  aliases: [Y_GDA]
  source: en-manhole-queensland-chambers
- entities: [Junction]
  decoys: [FL_N, FL_S, FL_E, INFLOWDISH, BOLTED, FLOODPLAIN, BFE, KEYMAP, DATUMYEAR]
  source: en-manhole-texas-flowlines
- entities: [Junction]
  attribute: Y
  aliases: [GPS_N]
  source: en-manhole-texas-flowlines
- entities: [Junction]
  attribute: X
  aliases: [GPS_E]
  source: en-manhole-texas-flowlines
- entities: [Junction]
  attribute: X
  aliases: [OS_EAST]
  source: en-uk-record
- entities: [Junction]
  attribute: Y
  aliases: [OS_NORTH]
  source: en-uk-record
- entities: [Junction]
  decoys: [COVER_DUTY, SHAFT_DIM, SHAFT_DEPTH, CHAMBER_DIM1, CHAMBER_DIM2, SIDE_ENTRY, EVID_SURCH, TOXIC_ATM, CL_CONF,
    SURVEY_YR]
  source: en-uk-record
- entities: [Junction]
  attribute: MaxDepth
  aliases: [INVERT]
  source: en-utility-template
- entities: [Conduit]
  decoys: [JTTYPE, GWLEV, SURF, LAYER_GROUP, SYMBOL_GROUP, JOBNO, ADDRESS_ID]
  source: en-asset-system
- entities: [Conduit]
  attribute: Roughness
  aliases: [MANCOEF]
  source: en-asset-system
- entities: [Conduit]
  attribute: FromNode
  aliases: [Up_MH_No]
  source: en-asbuilt-spec
- entities: [Conduit]
  attribute: ToNode
  aliases: [Dn_MH_No]
  source: en-asbuilt-spec
- entities: [Conduit]
  decoys: [US_SL, DS_SL, From_East, From_North, To_East, To_North, Protection, Embedment, Rock_Excavated, RL_Rn_Mat]
  source: en-asbuilt-spec
- entities: [Conduit]
  attribute: Thickness
  aliases: [Wall_mm]
  source: en-asbuilt-spec
- entities: [Conduit]
  decoys: [asset_sub, jointing, wdv, cond_rate]
  source: en-pipe-australian-drainage
- entities: [Conduit]
  attribute: Diameter
  aliases: [dia_width]
  source: en-pipe-australian-drainage
- entities: [Conduit]
  attribute: Length
  aliases: [length_3d]
  source: en-pipe-australian-drainage
- entities: [Conduit]
  decoys: [ENG_DIST, SECTION, NUM_WYES, BLKNO, PLAN_NO, WYE_MAP, GRD_WATER, REHAB_IND, MAINT_DIST, TOOLTIP, CRTN_DT]
  source: en-pipe-california-wye-maps
- entities: [Conduit]
  attribute: Shape
  aliases: [SHAPE_1]
  source: en-pipe-california-wye-maps
- entities: [Conduit]
  attribute: FromNode
  aliases: [UP_MANHOLEID]
  source: en-pipe-canadian-sanitary
- entities: [Conduit]
  attribute: ToNode
  aliases: [DN_MANHOLEID]
  source: en-pipe-canadian-sanitary
- entities: [Conduit]
  decoys: [LINED_MATERIAL, ACQUISITION, CLEANING_AREA, MAP_LABEL, ENGINEERING_RECID, SUBWATERSHED, CREATE_BY]
  source: en-pipe-canadian-sanitary
- entities: [Conduit]
  decoys: [Upstream Invert Estimated, Downstream Invert Estimated]
  source: en-pipe-canadian-short
- entities: [Conduit]
  decoys: [Material_S, US_Inver_1, DS_Inver_1, Depth_to_U, Date_Insta, Criticalit, Operationa, Lining_Thi, Pressure_R,
    Resilience, Consent_No]
  source: en-capital-truncated
- entities: [Conduit]
  attribute: Name
  aliases: [ITPIPE_ID]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  attribute: FromNode
  aliases: [US_ASSETID]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  attribute: Shape
  aliases: [PI_SHAPE]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  attribute: Diameter
  aliases: [PI_DIAM]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  attribute: Width
  aliases: [PI_WIDTH]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  attribute: Roughness
  aliases: [PI_MAT]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  decoys: [PI_COND, PI_OBSTR, PI_FLOW, ILLICIT, INV_METHOD, INV_FIRM, INV_DATE, QC, CREEK_BASIN]
  source: en-pipe-carolina-inventory
- entities: [Conduit]
  decoys: [MAIN_TYPE2, FISH_CLASS, OPERATING_LOC, LC_STATUS, ANC_ROLE]
  source: en-pipe-coastal-bc-mains
- entities: [Conduit]
  decoys: [SYSTEM, DIM_UNITS, INV_UP_SRC, INV_DN_ACC, CROWN_UP, CROWN_DN, REHAB_MATL, CONTRACT_NO, RISK]
  source: en-pipe-combined-trunks
- entities: [Conduit]
  attribute: Shape
  aliases: [XSEC_CD]
  source: en-pipe-combined-trunks
- entities: [Conduit]
  attribute: Diameter
  aliases: [VERT_DIM]
  source: en-pipe-combined-trunks
- entities: [Conduit]
  attribute: Width
  aliases: [HORZ_DIM]
  source: en-pipe-combined-trunks
- entities: [Conduit]
  attribute: Barrels
  aliases: [NUM_CONDUITS]
  source: en-pipe-combined-trunks
- entities: [Conduit]
  attribute: Name
  aliases: [STRUCTURE_ID]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  attribute: Shape
  aliases: [SUBTYPE]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  attribute: Roughness
  aliases: [COMPOSITION]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  attribute: Barrels
  aliases: [QTY]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  attribute: InletElevation
  aliases: [BEG_ELEV]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  decoys: [EASEMENT_W, TAX_MAP, MS4]
  source: en-pipe-county-conveyance
- entities: [Conduit]
  attribute: Name
  aliases: [SN_NUMBER]
  source: en-county-work-system
- entities: [Conduit]
  attribute: FromNode
  aliases: [SN_US_STR]
  source: en-county-work-system
- entities: [Conduit]
  attribute: ToNode
  aliases: [SN_DS_STR]
  source: en-county-work-system
- entities: [Conduit]
  decoys: [SN_US_CAT, SN_DS_CAT, SN_LINE_TY, SN_LINR_TY, SN_SLOPE, SN_IDM, SN_FLOWBSN, SN_MAP_NO,
    SN_DT_INST, SN_DT_CLN, SN_DT_TV, SN_QSR, SN_QMR, SN_NUM_LAT, SN_ROOTS, SN_GREASE, SN_SURF_TY, SN_OWN_TY, SN_USER1,
    SN_USER2, SN_MOD_BY, SN_MOD_DT, INLUCITY]
  source: en-county-work-system
- entities: [Conduit]
  attribute: Diameter
  aliases: [SN_DIA]
  source: en-county-work-system
- entities: [Conduit]
  attribute: Roughness
  aliases: [SN_MAT_TY, SN_MAT_CD, SN_MANNING]
  source: en-county-work-system
- entities: [Conduit]
  attribute: Shape
  aliases: [SN_SHP_TY]
  source: en-county-work-system
- entities: [Conduit]
  attribute: Length
  aliases: [SN_LENGTH]
  source: en-county-work-system
- entities: [Conduit]
  attribute: InletElevation
  aliases: [SN_US_INV]
  source: en-county-work-system
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [SN_DS_INV]
  source: en-county-work-system
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [SN_CAPCTY]
  source: en-county-work-system
- entities: [Conduit]
  decoys: [QS, UP_MH_QS, ASB_SHT, ROACH_TRT, CLN_FREQ]
  source: en-pipe-desert-quarter-section
- entities: [Conduit]
  attribute: Name
  aliases: [PIPE_TAG]
  source: en-pipe-desert-quarter-section
- entities: [Conduit]
  decoys: [Area No., Cum. Area (ha), Q/Qcap, D/S Obvert]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [ADWF (L/s)]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: Length
  aliases: [Dist (m)]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: Diameter
  aliases: [Act. ID (mm)]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: Roughness
  aliases: [Type of Pipe]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [Qcap (L/s)]
  source: en-pipe-design-sheet
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [D/S Inv]
  source: en-pipe-design-sheet
- entities: [Conduit]
  decoys: [RTE, BEG_MP, DIST, CNTY_CD, SKEW, IN_END, OUT_END, PERCH_HT, BARREL_RTG, SCOUR_RTG, DRAIN_AC, AADT, LAT_IN,
    LON_IN]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Barrels
  aliases: [NO_CELLS]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Shape
  aliases: [STR_TYPE]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Roughness
  aliases: [STR_MATL]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Diameter
  aliases: [VERT_OPEN]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Width
  aliases: [HORZ_OPEN]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: Length
  aliases: [BRL_LEN]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: SedimentHeight
  aliases: [SED_DEPTH_IN]
  source: en-pipe-dot-cross-drains
- entities: [Conduit]
  attribute: FromNode
  aliases: [Upstream Node Name]
  source: en-pipe-flood-package-links
- entities: [Conduit]
  attribute: ToNode
  aliases: [Downstream Node Name]
  source: en-pipe-flood-package-links
- entities: [Conduit]
  attribute: Diameter
  aliases: [Diameter (Height) ft]
  source: en-pipe-flood-package-links
- entities: [Conduit]
  decoys: [Left-hand Side Slope, Right-hand Side Slope, Conduit Slope, Initial Depth ft, Entrance Loss,
    Contraction-Expansion Loss Coeff, Time Weighting, Time of Peak Flow hr, Max d/D, Total Flow ft^3,
    Upstream Freeboard, Storm]
  source: en-pipe-flood-package-links
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [Design Full Flow cfs]
  source: en-pipe-flood-package-links
- entities: [Conduit]
  attribute: FromNode
  aliases: [STRUCT_FROM]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: ToNode
  aliases: [STRUCT_TO]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: Roughness
  aliases: [DESCRIPT]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: InletElevation
  aliases: [INV_BEG]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: Length
  aliases: [LF]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  decoys: [END_TREAT, EXFIL, TRENCH_W, WBID, ERP_PERMIT, SEC_TWP_RNG, COMM_DIST]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: FlapGate
  aliases: [TIDE_VALVE]
  source: en-pipe-florida-stormwater
- entities: [Conduit]
  attribute: Name
  aliases: [SiteId]
  source: en-pipe-forest-road-crossings
- entities: [Conduit]
  decoys: [TribTo, SeqNo, WSDrop_m, CulvSlope, BankfullWidth, RoadFill_m, PlungePoolDepth, Apron, Passability, OwnerType,
    SurveyCrew]
  source: en-pipe-forest-road-crossings
- entities: [Conduit]
  attribute: FromNode
  aliases: [start]
  source: en-generic-attribute-names
- entities: [Conduit]
  attribute: ToNode
  aliases: [end]
  source: en-generic-attribute-names
- entities: [Conduit]
  attribute: Roughness
  aliases: [kind]
  source: en-generic-attribute-names
- entities: [Conduit]
  attribute: Diameter
  aliases: [dim]
  source: en-generic-attribute-names
- entities: [Conduit]
  decoys: [rating, code]
  source: en-generic-attribute-names
- entities: [Conduit]
  attribute: Shape
  aliases: [BARREL_TYP]
  source: en-pipe-highway-culverts
- entities: [Conduit]
  attribute: Roughness
  aliases: [BARREL_MAT]
  source: en-pipe-highway-culverts
- entities: [Conduit]
  decoys: [RDWY_WIDTH]
  source: en-pipe-highway-culverts
- entities: [Conduit]
  decoys: [Customer, PO_Number, Up_Rim_to_Invert, Down_Rim_to_Invert, Pipe_Joint_Length, Media_Label]
  source: en-pipe-inspection-headers
- entities: [Conduit]
  attribute: Name
  aliases: [Ref]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: FromNode
  aliases: [US/MH Name]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: ToNode
  aliases: [DS/MH Name]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  decoys: ['Slope (1:X)', I.Area (ha), T.E. (mins), US C.Level, US D.Depth]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [Base Flow (l/s)]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: Roughness
  aliases: [k (mm)]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: Shape
  aliases: [HYD SECT]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: InletElevation
  aliases: [US I.Level]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [DS I.Level]
  source: en-pipe-irish-drainage
- entities: [Conduit]
  decoys: [LPOLY_, RPOLY_, DXF_LAYER, DXF_COLOR, ELEVATION, BOOK_PG]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: Name
  aliases: [SWRLINE_ID]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: FromNode
  aliases: [USMH]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: ToNode
  aliases: [DSMH]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: Diameter
  aliases: [PSIZE]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: Roughness
  aliases: [PMAT]
  source: en-pipe-legacy-coverage
- entities: [Conduit]
  attribute: Name
  aliases: [NT_NUMBER]
  source: en-maintenance
- entities: [Conduit]
  attribute: FromNode
  aliases: [NT_USMAN]
  source: en-maintenance
- entities: [Conduit]
  attribute: ToNode
  aliases: [NT_DSMAN]
  source: en-maintenance
- entities: [Conduit]
  decoys: [NT_BASIN, NT_LINE_TY, NT_LINR_TY, NT_SLOPE, NT_FLOW_TY, NT_LOC_TY, NT_DT_CONS, NT_CLN_FRQ, NT_USER1,
    NT_MOD_DT]
  source: en-maintenance
- entities: [Conduit]
  attribute: Diameter
  aliases: [NT_DIA]
  source: en-maintenance
- entities: [Conduit]
  attribute: Length
  aliases: [NT_LENGTH]
  source: en-maintenance
- entities: [Conduit]
  attribute: Roughness
  aliases: [NT_MAT_CD, NT_MAT_TY]
  source: en-maintenance
- entities: [Conduit]
  attribute: InletElevation
  aliases: [NT_US_INV]
  source: en-maintenance
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [NT_DS_INV]
  source: en-maintenance
- entities: [Conduit]
  decoys: [LOCGEN, GSA_NAME, DIAMCONF, MATCONF, INVCONF, INSTYRCONF, INSTCS, RPLYR, RMLIFE, CONDITEXP, CRIT, PERFRMRA,
    SACC]
  source: en-maritime-network
- entities: [Conduit]
  attribute: Shape
  aliases: [XSHAPE]
  source: en-maritime-network
- entities: [Conduit]
  attribute: InletElevation
  aliases: [STARTINV]
  source: en-maritime-network
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [ENDINV]
  source: en-maritime-network
- entities: [Conduit]
  attribute: Name
  aliases: [FacilityKey]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  decoys: [StickerNumber, ReturnPlan, Cradle, Year_Inst, LinerDate, HundredBlock]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: FromNode
  aliases: [UpStreamGUID]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: ToNode
  aliases: [DownStreamGUID]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: Shape
  aliases: [Geometry_Code]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: Diameter
  aliases: [Ht_In]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: Width
  aliases: [Wd_In]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: Roughness
  aliases: [Construction]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: Length
  aliases: [RunFeet]
  source: en-pipe-mid-atlantic-conduits
- entities: [Conduit]
  attribute: FromNode
  aliases: [UPS_ASSET]
  source: en-pipe-midwest-district
- entities: [Conduit]
  attribute: ToNode
  aliases: [DWN_ASSET]
  source: en-pipe-midwest-district
- entities: [Conduit]
  decoys: [UPS_X, UPS_Y, UPS_CUT, DWN_CUT, d_D, WSHED, YARD, CD_FLAG]
  source: en-pipe-midwest-district
- entities: [Conduit]
  attribute: InletElevation
  aliases: [UPS_FL]
  source: en-pipe-midwest-district
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [FULL_CAP_MGD]
  source: en-pipe-midwest-district
- entities: [Conduit]
  decoys: [conduit_length_flag, conduit_width_flag]
  source: en-catchment-model
- entities: [Conduit]
  attribute: Roughness
  aliases: [bottom_roughness_CW, top_roughness_N]
  source: en-catchment-model
- entities: [Conduit]
  decoys: ['Set Invert to Start?', 'Has User Defined Length?', Slope (Calculated) (ft/ft), Depth (Middle) (ft),
    Flow / Capacity (Design) (%), Hydraulic Grade Line (In) (ft), Cover (Start) (ft)]
  source: en-flex-table
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [Invert (Stop) (ft)]
  source: en-flex-table
- entities: [Conduit]
  attribute: Length
  aliases: [Length (Scaled) (ft)]
  source: en-flex-table
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [Capacity (Full Flow) (cfs)]
  source: en-flex-table
- entities: [Conduit]
  decoys: [CULVRTCODE, TIMEMAXFLW, MAXSPREAD, HRSFULL]
  source: en-model-layer
- entities: [Conduit]
  attribute: Shape
  aliases: [TypeNo]
  source: en-msm
- entities: [Conduit]
  attribute: InletElevation
  aliases: [UpLevel_C]
  source: en-msm
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [DwLevel_C]
  source: en-msm
- entities: [Conduit]
  attribute: Length
  aliases: [Length_C]
  source: en-msm
- entities: [Conduit]
  decoys: [Slope_C, FricTypeNo, PMApprNo, NetTypeNo, Element_S, Maxdx]
  source: en-msm
- entities: [Conduit]
  attribute: Roughness
  aliases: [MaterialID, EqRough]
  source: en-msm
- entities: [Conduit]
  attribute: FlapGate
  aliases: [NonReturnNo]
  source: en-msm
- entities: [Conduit]
  attribute: Name
  aliases: [MUID_TXT]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: FromNode
  aliases: [MH_A]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: ToNode
  aliases: [MH_B]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: Diameter
  aliases: [EX_DIA_IN]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: InletElevation
  aliases: [IE_A]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [IE_B]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  decoys: [S_FTFT, q_Q, EDU, TRIB_AC, DEFICIENT, CIP_NO, CIP_YEAR, METER_BSN]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [QFULL_GPM]
  source: en-pipe-mountain-master-plan
- entities: [Conduit]
  attribute: Roughness
  aliases: [Type]
  source: en-pipe-newengland-drains
- entities: [Conduit]
  attribute: InletElevation
  aliases: [Inv_Out_US]
  source: en-pipe-newengland-drains
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [Inv_In_DS]
  source: en-pipe-newengland-drains
- entities: [Conduit]
  decoys: [Handle, Color, IDDE_Rank, FlowObs]
  source: en-pipe-newengland-drains
- entities: [Conduit]
  attribute: Length
  aliases: [Shape_Le_1]
  source: en-pipe-newengland-drains
- entities: [Conduit]
  attribute: Length
  aliases: [SRVY_LEN]
  source: en-asset-system
- entities: [Conduit]
  attribute: Shape
  aliases: [PIPESHPE]
  source: en-asset-system
- entities: [Conduit]
  attribute: Name
  aliases: [drainage_id]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  decoys: [road_id, carrway_start_m, side, drain_type, cul_area, inlet, outlet, construct_date, maint_cycle, risk_likelihood,
    added_by]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  attribute: Shape
  aliases: [drain_culvert]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  attribute: Roughness
  aliases: [drain_material]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  attribute: Diameter
  aliases: [drain_size]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  attribute: Width
  aliases: [cul_width]
  source: en-pipe-nz-roading-drainage
- entities: [Conduit]
  decoys: [SwPipeType, UpstreamFeatureType, DownstreamFeatureType, UpstreamInvertCertainty, InstallationTechnique,
    Maintenance, LocationCertainty, LevelDatum, LastEditDate]
  source: en-nz-network
- entities: [Conduit]
  attribute: Roughness
  aliases: [SwPipeConstruction]
  source: en-nz-network
- entities: [Conduit]
  attribute: Shape
  aliases: [SwPipeShape]
  source: en-nz-network
- entities: [Conduit]
  attribute: FromNode
  aliases: [UpstreamFeatureID]
  source: en-nz-network
- entities: [Conduit]
  attribute: ToNode
  aliases: [DownstreamFeatureID]
  source: en-nz-network
- entities: [Conduit]
  decoys: [Year Constructed, Bedding Class, Construction Method, Cadastral]
  source: en-pipe-prairie-drainage
- entities: [Conduit]
  attribute: Roughness
  aliases: [Pipe Make]
  source: en-pipe-prairie-drainage
- entities: [Conduit]
  attribute: FromNode
  aliases: [From Facility]
  source: en-pipe-prairie-drainage
- entities: [Conduit]
  attribute: ToNode
  aliases: [To Facility]
  source: en-pipe-prairie-drainage
- entities: [Conduit]
  attribute: Name
  aliases: [MNL_FEA_KEY, MNL_MXM_ID]
  source: en-prefixed
- entities: [Conduit]
  decoys: [MNL_FEATYPE_TEXT, MNL_OWNER_NAME, MNL_PRBL_FLOW_TEXT, MNL_USE_PERMIT_TEXT, MNL_LIFECYCLE_TEXT, MNL_UPS_DEPTH_FT_NBR,
    MNL_DNS_DEPTH_FT_NBR, MNL_SLOPE_PERCENT_NBR, MNL_INSTALL_DATE, MNL_LINING_FLAG, MNL_CASING_FLAG, MNL_PERF_FLAG,
    MNL_STREAM_NAME]
  source: en-prefixed
- entities: [Conduit]
  attribute: Roughness
  aliases: [MNL_MATERIAL_CODE]
  source: en-prefixed
- entities: [Conduit]
  attribute: Shape
  aliases: [MNL_PIPE_SHP_TEXT]
  source: en-prefixed
- entities: [Conduit]
  attribute: Diameter
  aliases: [MNL_HEIGHT_IN_NBR]
  source: en-prefixed
- entities: [Conduit]
  attribute: Width
  aliases: [MNL_WIDTH_IN_NBR]
  source: en-prefixed
- entities: [Conduit]
  attribute: Length
  aliases: [MNL_LENGTH_FT_NBR]
  source: en-prefixed
- entities: [Conduit]
  attribute: FromNode
  aliases: [MNL_UPS_ENDPT_ID]
  source: en-prefixed
- entities: [Conduit]
  attribute: ToNode
  aliases: [MNL_DNS_ENDPT_ID]
  source: en-prefixed
- entities: [Conduit]
  attribute: InletElevation
  aliases: [MNL_UPS_ELEV_FT_NBR]
  source: en-prefixed
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [MNL_DNS_ELEV_FT_NBR]
  source: en-prefixed
- entities: [Conduit]
  decoys: [JOINT, USSL_AHD, DSSL_AHD, PS_CATCH, ON_MAINT, DA_NUMBER, DIVISION]
  source: en-pipe-queensland-sewer
- entities: [Conduit]
  attribute: InletElevation
  aliases: [USIL_AHD]
  source: en-pipe-queensland-sewer
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [DSIL_AHD]
  source: en-pipe-queensland-sewer
- entities: [Conduit]
  decoys: [MAIN_ID, APN, DIST_DS_MH, DEPTH_PL, TAP_TYPE, PERMIT, SHAPE]
  source: en-pipe-service-laterals
- entities: [Conduit]
  attribute: Diameter
  aliases: [LAT_SIZE]
  source: en-pipe-service-laterals
- entities: [Conduit]
  attribute: InletElevation
  aliases: [IL_START]
  source: en-pipe-tasman-gravity-main
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [IL_END]
  source: en-pipe-tasman-gravity-main
- entities: [Conduit]
  decoys: [RELINE_MATL, CHOKES_5YR, FIELD_BOOK, DATE_LAID, POS_ACC, DECOM]
  source: en-pipe-tasman-gravity-main
- entities: [Conduit]
  decoys: [TREATPLANT, REHABMETH, KEYMAP, FACET, GFSNUMBER, INEASEMENT, DATUMYEAR, COUNCIL]
  source: en-pipe-texas-wastewater
- entities: [Conduit]
  attribute: InletElevation
  aliases: [USFLOWLINE]
  source: en-pipe-texas-wastewater
- entities: [Conduit]
  attribute: InletElevation
  aliases: [FL_IN]
  source: en-pipe-type-holds-material
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [FL_OUT]
  source: en-pipe-type-holds-material
- entities: [Conduit]
  attribute: FromNode
  aliases: [US_NODE_REF]
  source: en-uk-record
- entities: [Conduit]
  decoys: [LEGAL_STATUS, LINING, CRIT_CAT, DAS_REF]
  source: en-uk-record
- entities: [Conduit]
  attribute: Roughness
  aliases: [carrying]
  source: en-pipe-victorian-council
- entities: [Conduit]
  decoys: [built, melway, cond_idx, drawing]
  source: en-pipe-victorian-council
- entities: [Conduit]
  attribute: Name
  aliases: [Pipe_Key]
  source: en-pipe-western-drainage
- entities: [Conduit]
  attribute: FromNode
  aliases: [Pit_Up]
  source: en-pipe-western-drainage
- entities: [Conduit]
  attribute: ToNode
  aliases: [Pit_Down]
  source: en-pipe-western-drainage
- entities: [Conduit]
  attribute: Barrels
  aliases: [No_Of]
  source: en-pipe-western-drainage
- entities: [Conduit]
  attribute: InletElevation
  aliases: [US_RL]
  source: en-pipe-western-drainage
- entities: [Conduit]
  decoys: [Road_No, SLK_From, SLK_To, Subsoil, Fin_Year, CRC, Ann_Dep, Capture]
  source: en-pipe-western-drainage
- entities: [Junction]
  attribute: RimElevation
  aliases: [Cota tapa]
  source: es-manhole-network
- entities: [Junction]
  attribute: InvertElevation
  aliases: [Cota fondo]
  source: es-manhole-network
- entities: [Junction]
  decoys: [Diámetro tapa, Material cuerpo, Nº acometidas, Pates, Conservación, Fecha levantamiento]
  source: es-manhole-network
- entities: [Junction]
  attribute: Name
  aliases: [code]
  source: es-open-management-model
- entities: [Junction]
  attribute: RimElevation
  aliases: [custom_top_elev]
  source: es-open-management-model
- entities: [Junction]
  attribute: MaxDepth
  aliases: [sys_ymax]
  source: es-open-management-model
- entities: [Junction]
  attribute: InvertElevation
  aliases: [sys_elev]
  source: es-open-management-model
- entities: [Junction]
  decoys: [macrosector_id]
  source: es-open-management-model
- entities: [Conduit]
  attribute: Name
  aliases: [COD_TRAMO]
  source: es-pipe-network
- entities: [Conduit]
  attribute: FromNode
  aliases: [POZO_INI]
  source: es-pipe-network
- entities: [Conduit]
  attribute: ToNode
  aliases: [POZO_FIN]
  source: es-pipe-network
- entities: [Conduit]
  decoys: [TIPO_RED, C_CLAVE_I, C_RASANTE_I, FECHA_INST, CONTRATO]
  source: es-pipe-network
- entities: [Conduit]
  attribute: Diameter
  aliases: [DIAM_NOM]
  source: es-pipe-network
- entities: [Conduit]
  attribute: Length
  aliases: [LONG_M]
  source: es-pipe-network
- entities: [Conduit]
  attribute: InletElevation
  aliases: [C_BATEA_I]
  source: es-pipe-network
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [C_BATEA_F]
  source: es-pipe-network
- entities: [Conduit]
  attribute: Barrels
  aliases: [NUM_CONDUCTOS]
  source: es-pipe-network
- entities: [Conduit]
  attribute: Name
  aliases: [code]
  source: es-open-management-model
- entities: [Conduit]
  attribute: InletElevation
  aliases: [custom_elev1]
  source: es-open-management-model
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [sys_elev2]
  source: es-open-management-model
- entities: [Conduit]
  decoys: [r1, z1, dma_id]
  source: es-open-management-model
- entities: [Conduit]
  attribute: Shape
  aliases: [cat_shape]
  source: es-open-management-model
- entities: [Conduit]
  attribute: Diameter
  aliases: [cat_geom1]
  source: es-open-management-model
- entities: [Conduit]
  attribute: Width
  aliases: [cat_geom2]
  source: es-open-management-model
- entities: [Junction]
  attribute: Name
  aliases: [idnoeud]
  source: fr-national-standard
- entities: [Junction]
  decoys: [mouvrage, gexploit, typreseau, fnouvass, dim_regard, forme_tampon, classe_tampon, idcanamont, idcanaval,
    sourgeoloc, insee]
  source: fr-national-standard
- entities: [Junction]
  attribute: MaxDepth
  aliases: [prof_rad]
  source: fr-national-standard
- entities: [Junction]
  decoys: [type_effluent, type_tampon, diam_regard, classe_precision, date_pose]
  source: fr-manhole-network
- entities: [Conduit]
  decoys: [mouvrage, gexploit, branchemnt, typreseau, modecircu, contcanass, fonccanass, idcanppale, sensecoul,
    nbranche, profgen, qualannee, dategeoloc, sourattrib]
  source: fr-national-standard
- entities: [Conduit]
  decoys: [modecirc, prof_aval]
  source: fr-pipe-network
- entities: [Conduit]
  attribute: InletElevation
  aliases: [fil_eau_amont]
  source: fr-pipe-network
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [fil_eau_aval]
  source: fr-pipe-network
- entities: [Conduit]
  decoys: [COD_CLASSE, COM_ISTAT, TP_STR_NOM, L_BORN, L_STA, L_PRO, L_POS, L_POS_SUP, L_INFR_TY, L_F_TY, PENDENZA,
    GESTORE, AGGLOMERATO, DATA_RIL]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Name
  aliases: [COD_TRATTO]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Length
  aliases: [L_LUNG]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Roughness
  aliases: [L_MAT]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Shape
  aliases: [SEZ_FORMA]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Diameter
  aliases: [L_DIA, ALTEZ]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: Width
  aliases: [LARGH]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: InletElevation
  aliases: [Q_SCORR_MONTE]
  source: it-pipe-regional-cadastre
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [Q_SCORR_VALLE]
  source: it-pipe-regional-cadastre
- entities: [Junction]
  decoys: [メッシュ番号, 道路管理者, 設置年度]
  source: ja-manhole-ledger
- entities: [Conduit]
  decoys: [流入先路線, 排水面積 各線, 排水面積 追加, 延長 最長, 流達時間, こう配, 摘要]
  source: ja-pipe-flow-sheet
- entities: [Conduit]
  attribute: Length
  aliases: [延長 各線]
  source: ja-pipe-flow-sheet
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [晴天時汚水量]
  source: ja-pipe-flow-sheet
- entities: [Conduit]
  attribute: InletElevation
  aliases: [管底高 起点]
  source: ja-pipe-flow-sheet
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [管底高 終点]
  source: ja-pipe-flow-sheet
- entities: [Conduit]
  decoys: [処理区コード, 排除区分, 幹枝区分, 基礎種別, 施工方法, 取付管数, 耐震診断結果]
  source: ja-pipe-ledger
- entities: [Conduit]
  attribute: Shape
  aliases: [断面形状コード]
  source: ja-pipe-ledger
- entities: [Conduit]
  attribute: Roughness
  aliases: [管材質コード]
  source: ja-pipe-ledger
- entities: [Conduit]
  attribute: Length
  aliases: [管体延長]
  source: ja-pipe-ledger
- entities: [Junction]
  attribute: Name
  aliases: [MNHL_MNG_NO]
  source: ko-asset-database
- entities: [Junction]
  decoys: [SGG_CD, LOTNO_ADDR, MNHL_KND_CD, MNHL_SHP_CD, MNHL_DMTR, LID_MTRL_CD, CNCT_PIPE_CNT, ACQS_AMT, CHCK_YMD,
    ATCH_FILE_ID, FRST_REG_DT, LAST_MDFR_ID]
  source: ko-asset-database
- entities: [Junction]
  attribute: MaxDepth
  aliases: [MNHL_DPTH]
  source: ko-asset-database
- entities: [Junction]
  attribute: RimElevation
  aliases: [GRND_HGT]
  source: ko-asset-database
- entities: [Junction]
  attribute: InvertElevation
  aliases: [FLR_HGT]
  source: ko-asset-database
- entities: [Junction]
  attribute: X
  aliases: [XCRD, LOT]
  source: ko-asset-database
- entities: [Junction]
  attribute: Y
  aliases: [YCRD]
  source: ko-asset-database
- entities: [Junction]
  attribute: Name
  aliases: [받이번호]
  source: ko-manhole-catch-basins
- entities: [Junction]
  decoys: [연결관길이]
  source: ko-manhole-catch-basins
- entities: [Junction]
  decoys: [조사일, 도로구분, 단차(cm), 내부크기, 악취, 구체재질]
  source: ko-manhole-condition-survey
- entities: [Junction]
  attribute: InitialDepth
  aliases: [현재수심]
  source: ko-manhole-condition-survey
- entities: [Junction]
  decoys: [LINE, STA., 추가거리, 하부구체, 연직구체, 상부구체, 기초콘크리트, 유입관경, 유출관경, 부관, 사다리(EA), 터파기고, 차도/보도]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  attribute: Y
  aliases: [X(N)]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  attribute: X
  aliases: [Y(E)]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  attribute: RimElevation
  aliases: [원지반고, 계획고(F.L)]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  attribute: InvertElevation
  aliases: [관저고(INV)]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  attribute: MaxDepth
  aliases: [맨홀고]
  source: ko-manhole-construction-schedule
- entities: [Junction]
  decoys: [지구, 블록, 시설명칭, 형식, 접속관수, 취득단가, 준공일, 인수기관, 합동점검일, 지적사항, 조치결과]
  source: ko-manhole-estate-handover
- entities: [Junction]
  attribute: Name
  aliases: [시설번호]
  source: ko-manhole-estate-handover
- entities: [Junction]
  attribute: MaxDepth
  aliases: [전체높이]
  source: ko-manhole-estate-handover
- entities: [Junction]
  decoys: [동명, 설치위치(주소), 중점관리구역, 하수관경, 방지시설형식, 방지시설재질, 허용하중, 설치일, 설치비(원), 설치전사진, 설치후사진]
  source: ko-manhole-fall-guard-list
- entities: [Junction]
  attribute: Y
  aliases: [GPS위도]
  source: ko-manhole-fall-guard-list
- entities: [Junction]
  attribute: X
  aliases: [GPS경도]
  source: ko-manhole-fall-guard-list
- entities: [Junction]
  attribute: Name
  aliases: [M/H No.]
  source: ko-manhole-field-card
- entities: [Junction]
  decoys: [포장상태, 내부치수, 유입1_관경, 유입1_관종, 유입1_깊이, 유입2_관경, 유입2_관저고, 벽체균열, 개폐불가사유]
  source: ko-manhole-field-card
- entities: [Junction]
  attribute: Name
  aliases: [Node명]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  decoys: [Ponding Type, 2D연계, 표고차, 소유역면적(ha), 유역폭, 불투수율(%), 최고수위(EL.m), 월류량(㎥), 침수시간(min), 여유고, 침수흔적유무]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  attribute: X
  aliases: [X좌표(TM)]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  attribute: Y
  aliases: [Y좌표(TM)]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  attribute: RimElevation
  aliases: [지표EL(Spill Crest), DEM표고]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  attribute: InvertElevation
  aliases: [저면EL]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  attribute: SurchargeDepth
  aliases: [압력허용수심]
  source: ko-manhole-flood-model-nodes
- entities: [Junction]
  decoys: [노선, 측점, 벽체높이, 높이조절재, 포장구분]
  source: ko-manhole-ledger
- entities: [Junction]
  decoys: [구분코드, 구분명, 위치정보, 센서종류, 센서모델, 통신방식, 센서설치높이, 박스높이, 주의수위, 경계수위, 심각수위, 측정주기(분), 배터리전압, 통신상태, 교정일자]
  source: ko-manhole-level-gauges
- entities: [Junction]
  attribute: X
  aliases: [좌표_경도]
  source: ko-manhole-level-gauges
- entities: [Junction]
  attribute: Y
  aliases: [좌표_위도]
  source: ko-manhole-level-gauges
- entities: [Junction]
  attribute: Name
  aliases: [MNH_IDN]
  source: ko-metro-system-codes
- entities: [Junction]
  decoys: [DONG_CDE, DRN_CDE, MNH_USE, MNH_KND, MNH_FOR, MNH_DIP, MNH_HOL, MNH_VEL, LID_MOP, LID_DIP, IST_YY, ODR_YN]
  source: ko-metro-system-codes
- entities: [Junction]
  attribute: InvertElevation
  aliases: [BTM_HSL]
  source: ko-metro-system-codes
- entities: [Junction]
  attribute: InvertElevation
  aliases: [B.L]
  source: ko-manhole-mixed-headers
- entities: [Junction]
  attribute: MaxDepth
  aliases: [H(m)]
  source: ko-manhole-mixed-headers
- entities: [Junction]
  attribute: RimElevation
  aliases: [dem_z]
  source: ko-manhole-mixed-headers
- entities: [Junction]
  decoys: [보간여부, in_cnt, out_cnt, 연결pipe, max관경, 말단check, outfall여부, 소유역ID, 원본layer, Text각도, 수정내용]
  source: ko-manhole-mixed-headers
- entities: [Junction]
  attribute: SurchargeDepth
  aliases: [월류허용수심]
  source: ko-manhole-model-nodes
- entities: [Junction]
  attribute: Name
  aliases: [토실번호]
  source: ko-manhole-overflow-chambers
- entities: [Junction]
  decoys: [차집관로명, 웨어높이, 웨어길이, 유입관규격, 차집관경, 계획차집량(3Q), 하천홍수위, 유량조절장치, 스크린, 악취차단, 연간월류횟수]
  source: ko-manhole-overflow-chambers
- entities: [Junction]
  attribute: InvertElevation
  aliases: [토실바닥고(EL.m)]
  source: ko-manhole-overflow-chambers
- entities: [Junction]
  attribute: MaxDepth
  aliases: [토실깊이]
  source: ko-manhole-overflow-chambers
- entities: [Junction]
  attribute: Y
  aliases: [위도(WGS84)]
  source: ko-manhole-portal-locations
- entities: [Junction]
  attribute: X
  aliases: [경도(WGS84)]
  source: ko-manhole-portal-locations
- entities: [Junction]
  decoys: [추락방지시설 설치여부, 맨홀용도구분, 맨홀종류명, 맨홀형태명, 뚜껑재질명, 잠금장치여부, 사다리설치여부, 최종점검일자]
  source: ko-manhole-portal-locations
- entities: [Junction]
  decoys: [철개종류, 파손유형, 보수일, 공사금액]
  source: ko-manhole-repair-list
- entities: [Junction]
  attribute: RimElevation
  aliases: [계획고]
  source: ko-manhole-repair-list
- entities: [Junction]
  attribute: Name
  aliases: [BUNHO]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  decoys: [GUBUN, JONGRYU, DONG, JIBUN, GYUGYEOK, JAEJIL, TTUKKEONG, SANGTAE, JOSAIL, JOSAJA, SAJIN]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: RimElevation
  aliases: [JIBANGO]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: InvertElevation
  aliases: [GWANJEOGO]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: MaxDepth
  aliases: [GIPI]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: X
  aliases: [JWAPYO_X]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: Y
  aliases: [JWAPYO_Y]
  source: ko-manhole-romanised-survey
- entities: [Junction]
  attribute: Name
  aliases: [점명]
  source: ko-manhole-survey-points
- entities: [Junction]
  decoys: [코드, 타원체고, 위성수, 수평정밀도, 안테나높이, 관측일시, 기준점]
  source: ko-manhole-survey-points
- entities: [Junction]
  attribute: Y
  aliases: [북향좌표(N)]
  source: ko-manhole-survey-points
- entities: [Junction]
  attribute: X
  aliases: [동향좌표(E)]
  source: ko-manhole-survey-points
- entities: [Junction]
  decoys: [EMD_NM, MNHL_KND_NM, MNHL_SHP_NM, LID_MTRQLT, MNHL_CALBR, INSTL_YMD, MNG_INST_NM, LAST_MDFCN_DT]
  source: ko-manhole-system-export
- entities: [Junction]
  attribute: InvertElevation
  aliases: [BTM_HGT]
  source: ko-manhole-system-export
- entities: [Junction]
  decoys: [형상, 호수, 관경1, 관저고1, 관경2, 관저고2, 준공년, 사업지구]
  source: ko-manhole-truncated-fields
- entities: [Junction]
  attribute: X
  aliases: [원점X]
  source: ko-portal-register
- entities: [Junction]
  attribute: Y
  aliases: [원점Y]
  source: ko-portal-register
- entities: [Conduit]
  decoys: [측량일, 시점X, 시점Y, 종점X, 종점Y, 관측방법, 기준점명, 노출여부, 원경사진, 측량자]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: InletElevation
  aliases: [시점 관바닥고]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [종점 관바닥고]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: Roughness
  aliases: [자재]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: Length
  aliases: [수평거리, 평면거리, 사거리]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: Name
  aliases: [PIPE_MNG_NO]
  source: ko-asset-database
- entities: [Conduit]
  decoys: [SGG_CD, PRCS_ZONE_NM, EXCL_MTHD_CD, BGNG_LAT, BGNG_LOT, BRL_DPTH, GRDNT, ACQS_AMT, DRBL_YRS, STTS_GRD,
    RMRK_CN, FRST_RGTR_ID, LAST_MDFCN_DT]
  source: ko-asset-database
- entities: [Conduit]
  attribute: Roughness
  aliases: [PIPE_KND_CD]
  source: ko-asset-database
- entities: [Conduit]
  attribute: Shape
  aliases: [PIPE_SHP_CD]
  source: ko-asset-database
- entities: [Conduit]
  attribute: Length
  aliases: [PIPE_EXTN]
  source: ko-asset-database
- entities: [Conduit]
  attribute: FromNode
  aliases: [BGNG_MNHL_NO]
  source: ko-asset-database
- entities: [Conduit]
  attribute: ToNode
  aliases: [END_MNHL_NO]
  source: ko-asset-database
- entities: [Conduit]
  attribute: InletElevation
  aliases: [BGNG_PBTM_HGT]
  source: ko-asset-database
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [END_PBTM_HGT]
  source: ko-asset-database
- entities: [Conduit]
  decoys: [시설물종별, 평균토피고, 준공일, 경과년수, 최근점검일]
  source: ko-pipe-box-culverts
- entities: [Conduit]
  attribute: Width
  aliases: [내폭B]
  source: ko-pipe-box-culverts
- entities: [Conduit]
  attribute: Diameter
  aliases: [내고H]
  source: ko-pipe-box-culverts
- entities: [Conduit]
  attribute: Barrels
  aliases: [연수(련)]
  source: ko-pipe-box-culverts
- entities: [Conduit]
  decoys: [종별, 설계강도(MPa), 반발경도, 탄산화깊이(mm), 철근피복(mm), 박락면적(㎡), 철근노출, 결함도지수, 점검업체]
  source: ko-pipe-box-safety-inspection
- entities: [Conduit]
  attribute: Barrels
  aliases: [BOX련수]
  source: ko-pipe-box-safety-inspection
- entities: [Conduit]
  attribute: Roughness
  aliases: [구조재료]
  source: ko-pipe-box-safety-inspection
- entities: [Conduit]
  attribute: Thickness
  aliases: [상부슬래브두께]
  source: ko-pipe-box-safety-inspection
- entities: [Conduit]
  attribute: Name
  aliases: [시설코드]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  decoys: [읍면, 마을명, 접합방식, 수밀시험결과, CCTV검사일, 감리사, 운영개시일, 최근준설일, 성과평가점수]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  attribute: FromNode
  aliases: [유입맨홀코드]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  attribute: ToNode
  aliases: [유출맨홀코드]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  attribute: InletElevation
  aliases: [유입측관저]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [유출측관저]
  source: ko-pipe-btl-operations
- entities: [Conduit]
  attribute: Name
  aliases: [조사구간]
  source: ko-pipe-cctv-survey
- entities: [Conduit]
  decoys: [주행방향, 토사퇴적(개소), 보수방법, 동영상파일명]
  source: ko-pipe-cctv-survey
- entities: [Conduit]
  attribute: Name
  aliases: [하수관거 일련번호]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  decoys: [관거구분, 합류분류, 시공년도, 보수년도, 담당부서, 연락처, 기준일]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  attribute: Diameter
  aliases: [관거크기1]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  attribute: Width
  aliases: [관거크기2]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  attribute: InletElevation
  aliases: [상류관저높이]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [하류관저높이]
  source: ko-pipe-district-open-file
- entities: [Conduit]
  decoys: [동명, 퇴적률(%), 준설량(㎥), 준설방법, 사업비(천원), 업체명]
  source: ko-pipe-dredging
- entities: [Conduit]
  decoys: [지사, 간지선구분, 바닥경사, 측벽경사, 수혜면적(ha), 개보수연도]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Name
  aliases: [시설표준코드, 노선명]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Shape
  aliases: [구조물형식]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Width
  aliases: [통수폭]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Diameter
  aliases: [통수높이]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [설계통수량]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Roughness
  aliases: [조도계수(n)]
  source: ko-pipe-farm-drain-survey
- entities: [Conduit]
  attribute: Name
  aliases: [Link명]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: ToNode
  aliases: [D/S Node]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: Shape
  aliases: [단면Type]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: Diameter
  aliases: [높이 or 직경(m)]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: Roughness
  aliases: [Manning 조도]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: InletElevation
  aliases: [U/S 관저EL]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [D/S 관저EL]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  decoys: [U/S 관정EL, D/S 관정EL, 간선/지선, 10년빈도 첨두유량, 30년빈도 첨두유량, 만관지속시간, 보정여부]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [초기유량(CMS)]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [제한유량(CMS)]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  attribute: SeepageLossRate
  aliases: [침투손실(mm/hr)]
  source: ko-pipe-flood-model-links
- entities: [Conduit]
  decoys: [처리인구, 원단위, 지하수량, 관정고(시)]
  source: ko-pipe-foul-calculation
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [청천시 오수량]
  source: ko-pipe-foul-calculation
- entities: [Conduit]
  attribute: InletElevation
  aliases: [관저(시)]
  source: ko-pipe-foul-calculation
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [관저(종)]
  source: ko-pipe-foul-calculation
- entities: [Conduit]
  attribute: FromNode
  aliases: [상류 M/H]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  attribute: ToNode
  aliases: [하류 M/H]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  decoys: [처리면적(ha), 계획인구(인), 원단위(Lpcd), 생활오수, 공장폐수, I(‰), 유속비, G.L(상), G.L(하), 최소유속검토, 기존/신설]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  attribute: Diameter
  aliases: [Φ(mm)]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  attribute: InletElevation
  aliases: [INV.EL(상)]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [INV.EL(하)]
  source: ko-pipe-foul-capacity-check
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [SLK_ALT]
  source: ko-gis-codes
- entities: [Conduit]
  decoys: [DRA_ARA, LOD_YMD]
  source: ko-gis-codes
- entities: [Conduit]
  decoys: [하수처리장, 우수토실수, 준공연월, 위탁기관]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: Name
  aliases: [차집관로명]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: FromNode
  aliases: [기점]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: ToNode
  aliases: [종점]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [차집용량(㎥/일)]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [건기유량(㎥/일)]
  source: ko-pipe-interceptors
- entities: [Conduit]
  attribute: FlapGate
  aliases: [문비유무]
  source: ko-pipe-interceptors
- entities: [Conduit]
  decoys: [지형지물부호명, 설치일, 하수관용도명, 하수관거관리번호, 하수처리구역명, 배수분구명, 시작지점위도, 시작지점경도, 종료지점위도, 종료지점경도, 평균경사, 행정읍면동코드, 하수관용도코드,
    규모코드, 불탐사유, 갱신차수]
  source: ko-portal-register
- entities: [Conduit]
  attribute: Roughness
  aliases: [관재질명, 하수관재질명]
  source: ko-portal-register
- entities: [Conduit]
  attribute: Shape
  aliases: [시설물형태명]
  source: ko-portal-register
- entities: [Conduit]
  decoys: [상류토피, 하류토피, 준공년도]
  source: ko-pipe-ledger
- entities: [Conduit]
  attribute: Name
  aliases: [관로기호]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: FromNode
  aliases: [상류측 절점]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: ToNode
  aliases: [하류측 절점]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: Shape
  aliases: [기존_단면형]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: Diameter
  aliases: [기존_규격(mm)]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: Length
  aliases: [기존_연장(m)]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: InletElevation
  aliases: [기존_상류관저]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [기존_하류관저]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  decoys: [기존_경사(‰), 기존_유속, 계획우수량, 용량부족여부, 유속미달여부, 불량등급, 개량_경사, 사업단계, 사업비(백만원), 도면쪽수]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [기존_통수능력]
  source: ko-pipe-master-plan-review
- entities: [Conduit]
  attribute: Name
  aliases: [SW_IDN]
  source: ko-metro-system-codes
- entities: [Conduit]
  decoys: [DONG_CDE, DRN_CDE, DRS_CDE, TRT_CDE, SEW_USE, ST_GRD_HSL, ED_GRD_HSL, ST_DEP, ED_DEP, IST_YY, RPR_YMD,
    DRG_YMD, PRB_YN, SUR_MTH]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: Shape
  aliases: [PIP_FOR]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: Diameter
  aliases: [BOX_HIT]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: Barrels
  aliases: [BOX_CNT]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: FromNode
  aliases: [ST_MNH_IDN]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: ToNode
  aliases: [ED_MNH_IDN]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: InletElevation
  aliases: [ST_PIP_HSL]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [ED_PIP_HSL]
  source: ko-metro-system-codes
- entities: [Conduit]
  attribute: FromNode
  aliases: [시작node]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: ToNode
  aliases: [끝node]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Shape
  aliases: [관type]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Width
  aliases: [폭B(m)]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Barrels
  aliases: [EA]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Length
  aliases: [연장L]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Roughness
  aliases: [재질code]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: InletElevation
  aliases: [EL_start]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [EL_end]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  decoys: [cover_s, cover_e, 역경사check, Vmax, 소유역ID, CN, 수정내용, 원본layer]
  source: ko-pipe-mixed-headers
- entities: [Conduit]
  attribute: Name
  aliases: [링크명]
  source: ko-pipe-model-input
- entities: [Conduit]
  decoys: [소유역, 검토결과]
  source: ko-pipe-model-input
- entities: [Conduit]
  attribute: Diameter
  aliases: [직경 또는 높이]
  source: ko-pipe-model-input
- entities: [Conduit]
  attribute: Barrels
  aliases: [병렬관수]
  source: ko-pipe-model-input
- entities: [Conduit]
  attribute: InletElevation
  aliases: [유입부 표고]
  source: ko-pipe-model-input
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [유출부 표고]
  source: ko-pipe-model-input
- entities: [Conduit]
  decoys: [처리구역명]
  source: ko-pipe-portal-summary
- entities: [Conduit]
  attribute: Name
  aliases: [구간]
  source: ko-pipe-quantity-takeoff
- entities: [Conduit]
  attribute: Thickness
  aliases: [관두께(t)]
  source: ko-pipe-quantity-takeoff
- entities: [Conduit]
  decoys: [맨홀공제, 평균굴착고, 굴착저폭, 굴착상폭, 굴착구배, 터파기(토사), 터파기(암), 모래부설, 잔토처리, 포장절단연장, 본수, 접합개소, 경고테이프]
  source: ko-pipe-quantity-takeoff
- entities: [Conduit]
  decoys: [유입관로, 배수면적_각선(ha), 배수면적_누가(ha), 유출계수 C, C·A, 관장_최장(m), 유입시간(분), 유하시간(분), 유달시간(분), 강우강도 I, 우수유출량 Q1, 계획관거_구배,
    통수단면적 A, 윤변 P, 경심 R, 유속 V, Q1/Q2, 계획고_기점, 계획고_종점, 토피_기점]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: FromNode
  aliases: [맨홀_기점]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: ToNode
  aliases: [맨홀_종점]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Length
  aliases: [관장_각선(m)]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Shape
  aliases: [계획관거_형상]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Width
  aliases: [계획관거_B]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Diameter
  aliases: [계획관거_H(D)]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Barrels
  aliases: [계획관거_련]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: Roughness
  aliases: [계획관거_n]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [통수량 Q2]
  source: ko-pipe-rational-method-sheet
- entities: [Conduit]
  attribute: FromNode
  aliases: [시점 측점명]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: ToNode
  aliases: [종점 측점명]
  source: ko-pipe-asbuilt-survey
- entities: [Conduit]
  attribute: Length
  aliases: [정비연장(m)]
  source: ko-pipe-renewal-plan
- entities: [Conduit]
  decoys: [지반침하이력, 정비공법, 개략공사비, 시행년도]
  source: ko-pipe-renewal-plan
- entities: [Conduit]
  decoys: [노선번호, 구간번호, 위치_시점(km), 위치_종점(km), 방향, 사각, 토피고, 날개벽_좌, 날개벽_우, 집수정유무, 유입구형식, 유출구형식]
  source: ko-pipe-road-culvert-register
- entities: [Conduit]
  attribute: Shape
  aliases: [구조형식]
  source: ko-pipe-road-culvert-register
- entities: [Conduit]
  attribute: Diameter
  aliases: [배수관_직경]
  source: ko-pipe-road-culvert-register
- entities: [Conduit]
  attribute: Barrels
  aliases: [설치련수]
  source: ko-pipe-road-culvert-register
- entities: [Conduit]
  attribute: Name
  aliases: [GWANRI_NO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  decoys: [YONGDO, ST_SIMDO, ED_SIMDO, GUBAE, SEOLCHI_YR]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Roughness
  aliases: [JAEJIL]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Shape
  aliases: [HYUNGTAE]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Diameter
  aliases: [GWANKYUNG, SERO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Width
  aliases: [GARO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Length
  aliases: [YEONJANG]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: FromNode
  aliases: [ST_MH_NO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: ToNode
  aliases: [ED_MH_NO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: InletElevation
  aliases: [ST_GWANJEO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [ED_GWANJEO]
  source: ko-pipe-romanised-fields
- entities: [Conduit]
  attribute: Length
  aliases: [SID_LEN]
  source: ko-gis-codes
- entities: [Conduit]
  attribute: Width
  aliases: [HOL_LEN]
  source: ko-gis-codes
- entities: [Conduit]
  attribute: Diameter
  aliases: [VER_LEN]
  source: ko-gis-codes
- entities: [Conduit]
  attribute: Name
  aliases: [조사구간ID]
  source: ko-pipe-sinkhole-inspection
- entities: [Conduit]
  decoys: [미주행사유, 매설년수, 관붕괴, 관단절, 관파손(대), 관파손(중), 균열-원주, 역경사, GPR탐사여부, 공동발견, 긴급보수]
  source: ko-pipe-sinkhole-inspection
- entities: [Conduit]
  attribute: InletElevation
  aliases: [시작지점관저고]
  source: ko-portal-register
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [종료지점관저고]
  source: ko-portal-register
- entities: [Conduit]
  decoys: [유입관번호, 면적 단위(ha), 면적 누가(ha), 관장 누가(m), 강우강도(mm/hr)]
  source: ko-pipe-storm-calculation
- entities: [Conduit]
  attribute: Diameter
  aliases: [관경(D)]
  source: ko-pipe-storm-calculation
- entities: [Conduit]
  attribute: MaximumFlow
  aliases: [통수능(㎥/s)]
  source: ko-pipe-storm-calculation
- entities: [Conduit]
  attribute: FromNode
  aliases: [맨홀(자)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  attribute: ToNode
  aliases: [맨홀(지)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  attribute: InletElevation
  aliases: [관저고(자)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [관저고(지)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  decoys: [실측경사(‰), 야간최소유량, 침입수량(I/I), BOD(mg/L), 황화수소(ppm), 연막시험, 염료시험, 불량비(개소/m), 개선방안, 개략공사비(천원)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [청천시 유량(㎥/일)]
  source: ko-pipe-technical-diagnosis
- entities: [Conduit]
  attribute: Name
  aliases: [보수구간번호]
  source: ko-pipe-trenchless-lining
- entities: [Conduit]
  attribute: FromNode
  aliases: [시작MH]
  source: ko-pipe-trenchless-lining
- entities: [Conduit]
  attribute: ToNode
  aliases: [끝MH]
  source: ko-pipe-trenchless-lining
- entities: [Conduit]
  decoys: [전체/부분, 적용공법, 라이너재질, 라이너두께, 경화방식, 천공개소, 돌출관제거, 물돌리기(일), 재료비, 노무비, 경비, 야간작업, 시공일]
  source: ko-pipe-trenchless-lining
- entities: [Conduit]
  decoys: [지형지물, 도엽번, 성과심사]
  source: ko-pipe-truncated-fields
- entities: [Conduit]
  attribute: Name
  aliases: [관리번]
  source: ko-pipe-truncated-fields
- entities: [Conduit]
  attribute: InletElevation
  aliases: [시점관저]
  source: ko-pipe-truncated-fields
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [종점관저]
  source: ko-pipe-truncated-fields
- entities: [Junction]
  attribute: Name
  aliases: [PUT_IDE]
  source: nl-hydraulic-exchange
- entities: [Junction]
  decoys: [INZ_TYP]
  source: nl-hydraulic-exchange
- entities: [Junction]
  decoys: [soort_put, putlengte, putbreedte, jaar_aanleg]
  source: nl-manhole-register
- entities: [Junction]
  attribute: X
  aliases: [x_rd]
  source: nl-manhole-register
- entities: [Junction]
  attribute: Y
  aliases: [y_rd]
  source: nl-manhole-register
- entities: [Junction]
  attribute: PondedArea
  aliases: [oppervlak_water_op_straat]
  source: nl-manhole-register
- entities: [Conduit]
  decoys: [INV_KN1, UTV_KN1, INV_KN2, UTV_KN2]
  source: nl-hydraulic-exchange
- entities: [Conduit]
  attribute: Roughness
  aliases: [PRO_MAT]
  source: nl-hydraulic-exchange
- entities: [Conduit]
  attribute: Name
  aliases: [strengcode]
  source: nl-pipe-strings
- entities: [Conduit]
  decoys: [verbindingstype, relining]
  source: nl-pipe-strings
- entities: [Conduit]
  attribute: Name
  aliases: [LSID]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: FromNode
  aliases: [FROM_PSID]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: ToNode
  aliases: [TO_PSID]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: Shape
  aliases: [RØRFORM]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: Thickness
  aliases: [TYKK]
  source: no-pipe-network-register
- entities: [Conduit]
  decoys: [INNVUTV_DIM, RINGSTIVH, HØYDEREFERANSE, MÅLEMETODE, NØYAKTIGHET, DATEREG]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: InletElevation
  aliases: [HØYDE_FRA]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [HØYDE_TIL]
  source: no-pipe-network-register
- entities: [Conduit]
  attribute: Name
  aliases: [Trecho]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: FromNode
  aliases: [PV Mont.]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: ToNode
  aliases: [PV Jus.]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: Length
  aliases: [Extensão (m)]
  source: pt-pipe-collector-design
- entities: [Conduit]
  decoys: [Cont. Linear (l/s/km), Cont. Trecho (l/s), Q Pontual (l/s), Decliv. (m/m), Recobrimento (m), Prof. Vala (m), y/D, V Crítica (m/s), Tensão Trativa (Pa), Larg. Vala (m)]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: InitialFlow
  aliases: [Q Inicial (l/s)]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: InletElevation
  aliases: [Cota Coletor Mont.]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: OutletElevation
  aliases: [Cota Coletor Jus.]
  source: pt-pipe-collector-design
- entities: [Conduit]
  attribute: Roughness
  aliases: [n Manning]
  source: pt-pipe-collector-design
- entities: [Junction]
  attribute: Name
  aliases: [图上点号]
  source: zh-manhole-census
- entities: [Junction]
  decoys: [特征, 井室规格, 偏心井位]
  source: zh-manhole-census
- entities: [Junction]
  decoys: [排水系统编码, 检查井类别, 检查井形式, 检查井等级, 井室长度, 泥深, 数据获取时间, 填报单位]
  source: zh-manhole-drainage-database
- entities: [Conduit]
  decoys: [管线类别]
  source: zh-pipe-census
- entities: [Conduit, Junction]
  decoys: [SDATE]
  source: en-maritime-network
