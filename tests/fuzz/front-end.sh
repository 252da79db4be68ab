#!/bin/sh
# front-end.sh FOLDER SECONDS [LIBFUZZER_OPTION...]
# Gives each model its share of the time. The corpus grows in FOLDER, where findings are kept too.
set -eu
folder=$1 seconds=$2
shift 2
mkdir -p "$folder/corpus" "$folder/seeds"

# Short inputs mutate best, so the test programs are cut up between top-level statements.
awk -v seeds="$folder/seeds" '
    FNR == 1 || (size > 120 && /^[a-z]/ && !/^(elif|else|except|finally)/) {
        close(piece); piece = seeds "/" NR; size = 0
    }
    { print > piece; size += length }
' examples/*.py tests/programs/*/*.py

for model in 2.7 2.7-32 3.7 3.14 3.15; do
    echo "Fuzzing under $model"
    INTVM_PYTHON=$model "$folder/front-end" -max_total_time=$(((seconds + 4) / 5)) -max_len=600 \
        -timeout=20 -entropic=0 -close_fd_mask=3 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$folder/$model-" "$@" \
        "$folder/corpus" "$folder/seeds" tests/fuzz/findings tests/pasted
done
