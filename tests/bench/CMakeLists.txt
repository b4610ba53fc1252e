add_executable(sink sink.cpp)
set_target_properties(sink PROPERTIES AUTOMOC OFF)

add_executable(carillon-bench
    benchmarks.h clientbench.cpp consolebench.cpp executorbench.cpp firebench.cpp importbench.cpp
    logbench.cpp main.cpp planningbench.cpp reliabilitybench.cpp report.cpp report.h retentionbench.cpp
    sinkprocess.cpp sinkprocess.h)
target_link_libraries(carillon-bench PRIVATE
    carillon_console_driver carillon_faults carillon_scheduler_rig carillon_stock_models Carillon::Executor)
target_precompile_headers(carillon-bench REUSE_FROM carillon_pch)
add_dependencies(carillon-bench sink carillon carillon-admin carillon-console carillon-executor)
