#compdef carillon

local -a candidates=(${(f)"$(carillon --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
compadd -a candidates || _files
