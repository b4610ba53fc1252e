find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

carillon_library(carillon_wording
    SOURCES
        alarmwording.cpp alarmwording.h
        planwording.cpp planwording.h
        whywording.cpp whywording.h
        wording.cpp wording.h
    PUBLIC carillon_domain
)

# For the programs that speak more than English: the console, and the admin in its alarms.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
carillon_library(carillon_translations SOURCES ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
set_target_properties(carillon_translations PROPERTIES AUTOMOC OFF)
foreach(language en ru zh_CN zh_TW)
    list(APPEND sourceTranslations ${PROJECT_SOURCE_DIR}/translations/carillon_${language}.ts)
    list(APPEND compiledTranslations ${CMAKE_CURRENT_BINARY_DIR}/carillon_${language}.qm)
endforeach()
qt_add_lrelease(carillon_translations TS_FILES ${sourceTranslations} OPTIONS -silent)
qt_add_resources(carillon_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledTranslations})
