#include "hessianwriter.h"

#include <QtEndian>

namespace carillon {

template<class Number>
void HessianWriter::append(char code, Number value)
{
    m_bytes.append(code).append(sizeof(Number), '\0');
    qToBigEndian(value, m_bytes.data() + m_bytes.size() - sizeof(Number));
}

void HessianWriter::int32(qint32 value)
{
    append('I', value);
}

void HessianWriter::int64(qint64 value)
{
    append('L', value);
}

void HessianWriter::text(QStringView value)
{
    constexpr qsizetype longestChunk = 0x8000;
    do {
        const QStringView chunk = value.left(longestChunk);
        value = value.sliced(chunk.size());
        append(value.isEmpty() ? 'S' : 'R', quint16(chunk.size()));
        // UTF-8, but with each surrogate on its own.
        for (const char16_t unit : std::u16string_view(chunk.utf16(), chunk.size())) {
            if (unit >= 0x800)
                m_bytes.append(char(0xE0 | unit >> 12)).append(char(0x80 | (unit >> 6 & 0x3F)));
            else if (unit >= 0x80)
                m_bytes.append(char(0xC0 | unit >> 6));
            m_bytes.append(char(unit >= 0x80 ? 0x80 | (unit & 0x3F) : unit));
        }
    } while (!value.isEmpty());
}

void HessianWriter::beginList(const QString &type, int length)
{
    m_bytes += 'V';
    text(type);
    int32(length);
}

void HessianWriter::beginObject(const QString &className, const QStringList &fields)
{
    if (!m_classes.contains(className)) {
        m_classes.append(className);
        m_bytes += 'C';
        text(className);
        int32(qint32(fields.size()));
        for (const QString &field : fields)
            text(field);
    }
    m_bytes += 'O';
    int32(qint32(m_classes.indexOf(className)));
}

} // namespace carillon
