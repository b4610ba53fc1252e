carillon_library(carillon_stock_web
    SOURCES
        stockcall.cpp stockcall.h
        stockgrouproutes.cpp
        stockjoblist.cpp
        stockjobroutes.cpp
        stockpage.cpp stockpage.h
        stockroutes.cpp stockroutes.h
        stockrunroutes.cpp
        stocksessionroutes.cpp
    PUBLIC carillon_admin_api
    PRIVATE carillon_stock_model
)
