# Installing intvm, directly or as a Debian package. docs/install.md describes the targets.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall deb

install: $(BUILD)/intvm
	install -d "$(ROOT)/bin" "$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions" \
	    "$(ROOT)/share/doc/intvm/docs" "$(ROOT)/share/doc/intvm/examples"
	install -m 755 $(BUILD)/intvm "$(ROOT)/bin/intvm"
	install -m 644 packaging/intvm.1 "$(ROOT)/share/man/man1/intvm.1"
	install -m 644 packaging/intvm.bash "$(ROOT)/share/bash-completion/completions/intvm"
	install -m 644 README.md CHANGELOG.md "$(ROOT)/share/doc/intvm"
	install -m 644 docs/* "$(ROOT)/share/doc/intvm/docs"
	install -m 644 examples/* "$(ROOT)/share/doc/intvm/examples"

uninstall:
	rm -f "$(ROOT)/bin/intvm" "$(ROOT)/share/man/man1/intvm.1" \
	    "$(ROOT)/share/bash-completion/completions/intvm"
	rm -rf "$(ROOT)/share/doc/intvm"

# A package has a build of its own: with the system's libraries, so that it gets their fixes, and
# position-independent, as Debian's programs are.
deb: | $(SETUP)
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install BUILD=$(BUILD)/packaged STATIC= PIE=yes \
	    DESTDIR=$(BUILD)/deb/debian/intvm PREFIX=/usr
	packaging/build-deb $(BUILD)
