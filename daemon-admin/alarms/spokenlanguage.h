#pragma once

#include "channel.h"

#include <QTranslator>

namespace carillon {

/// While one lives, `tr` speaks this language on its thread. Everything else in the admin stays English.
class SpokenLanguage
{
public:
    explicit SpokenLanguage(ChannelLanguage language);
    ~SpokenLanguage();
    Q_DISABLE_COPY_MOVE(SpokenLanguage)

private:
    QTranslator m_translator;
};

/// Installed for as long as it lives, and needed for a SpokenLanguage to have any effect.
class ThreadTranslator : public QTranslator
{
public:
    ThreadTranslator();

    QString translate(const char *context, const char *text, const char *comment, int count) const override;
    bool isEmpty() const override { return false; }
};

} // namespace carillon
