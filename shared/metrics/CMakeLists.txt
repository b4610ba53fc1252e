pkg_check_modules(Prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

carillon_library(carillon_metrics SOURCES metrics.cpp metrics.h PUBLIC carillon_daemon PkgConfig::Prometheus)
