#pragma once

#include "job.h"

namespace carillon {

// XXL-JOB's names for what Carillon has enums for, each list in the order of its enum.

inline const QString handlerGlueType = "BEAN";
inline const QStringList glueTypes{"GLUE_SHELL", "GLUE_PYTHON",     "GLUE_PYTHON2", "GLUE_NODEJS",
                                   "GLUE_PHP",   "GLUE_POWERSHELL", "GLUE_GROOVY"};
inline const QStringList blockStrategies{"SERIAL_EXECUTION", "DISCARD_LATER", "COVER_EARLY"};
inline const QStringList routeStrategies{"FIRST",
                                         "LAST",
                                         "ROUND",
                                         "RANDOM",
                                         "CONSISTENT_HASH",
                                         "LEAST_FREQUENTLY_USED",
                                         "LEAST_RECENTLY_USED",
                                         "FAILOVER",
                                         "BUSYOVER",
                                         "SHARDING_BROADCAST"};
/// XXL-JOB has nothing for `Misfire::All`.
inline const QStringList misfireStrategies{"DO_NOTHING", "FIRE_ONCE_NOW"};

inline const QString &glueTypeOf(const std::optional<Script> &script)
{
    return script ? glueTypes[int(script->language)] : handlerGlueType;
}

} // namespace carillon
