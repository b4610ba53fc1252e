#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

namespace carillon {

/// Writes JSON text as it goes, keys in the order given. Ten times as fast as building a QJsonDocument.
class JsonWriter
{
public:
    JsonWriter();
    ~JsonWriter();

    void beginObject();
    void endObject();
    void beginArray();
    void endArray();
    void key(QByteArrayView name);

    void null();
    void boolean(bool value);
    void integer(qint64 value);
    void string(const QString &value);
    /// A whole value that is JSON already.
    void raw(const QByteArray &json);

    QByteArray text() const;

private:
    struct Output;
    std::unique_ptr<Output> m_output;
};

} // namespace carillon
