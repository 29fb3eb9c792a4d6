sheet_tables: Tables
sheet_gm_tables: Tables for the GM
