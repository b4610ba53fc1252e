#pragma once

#include <QStringList>

namespace carillon {

/// Writes Hessian 2 values as they come. It uses the long form of each, which every reader takes.
class HessianWriter
{
public:
    void null() { m_bytes += 'N'; }
    void int32(qint32 value);
    void int64(qint64 value);
    void text(QStringView value);
    /// So many values have to follow. `type` is a Java array's, such as "[object".
    void beginList(const QString &type, int length);
    /// One value for each of the fields has to follow. A class has the same fields each time.
    void beginObject(const QString &className, const QStringList &fields);

    const QByteArray &bytes() const { return m_bytes; }

private:
    template<class Number>
    void append(char code, Number value);

    QByteArray m_bytes;
    QStringList m_classes;
};

} // namespace carillon
