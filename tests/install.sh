#!/bin/sh
# Checks `make install`, `make uninstall` and `make deb`, in a scratch folder. $1 is BUILD.
set -eu
build=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Uses the intvm under the prefix $1 from outside the checkout.
try_prefix() (
    cd "$scratch"
    "$1/bin/intvm" --compare "$1/share/doc/intvm/examples/puzzle.py" | grep 'c is d.*differs'
    "$1/bin/intvm" --html page.html "$1/share/doc/intvm/examples/puzzle.py"
    grep -q '</html>' page.html
    rm page.html
    ls "$1"/share/man/man1/intvm.1* "$1/share/bash-completion/completions/intvm"
)

make -s install BUILD="$build" DESTDIR="$scratch/a stage" PREFIX=/opt/tools
try_prefix "$scratch/a stage/opt/tools"
make -s uninstall DESTDIR="$scratch/a stage" PREFIX=/opt/tools
if find "$scratch/a stage" ! -type d | grep .; then
    echo "make uninstall left these behind" >&2
    exit 1
fi

rm -f "$build"/intvm_*.deb
make -s deb BUILD="$build"
dpkg-deb --field "$build"/intvm_*.deb Depends | grep libgmp | grep libreadline | grep libjansson
dpkg-deb --extract "$build"/intvm_*.deb "$scratch/package"
try_prefix "$scratch/package/usr"
