carillon_library(carillon_stock_models
    SOURCES modelpeer.cpp modelpeer.h stockdatabase.cpp stockdatabase.h
    PUBLIC carillon_test_support
)

carillon_test(cutover carillon_stock_models)
carillon_test(dialects carillon_stock_models)
carillon_test(firecheck carillon_import)
carillon_test(hessian carillon_hessian carillon_stock_models)
carillon_test(import carillon_stock_models)
carillon_test(npmexecutor)
carillon_test(stockadmins carillon_executor_service carillon_stock_models)
carillon_test(stockweb carillon_stock_models)
