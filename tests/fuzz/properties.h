#pragma once

#include <QByteArray>
#include <QMap>

namespace carillon {

/// What must hold for any input at all. The seeded tests and the fuzzers check the same things.
struct Verdict
{
    bool wasAccepted = false;
    const char *violation = nullptr;
};

using Property = Verdict (*)(const QByteArray &input);

/// By the name of the folder that has its seeds.
QMap<QByteArray, Property> allProperties();

} // namespace carillon
