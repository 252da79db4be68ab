/* The paste pass: each form alone, the forms in seeded combinations, and what it must leave alone
 * or refuse. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/paste.h"
#include "tests/harness/harness.h"

static Paste *repair(const char *text) {
    static Paste paste;
    paste_free(&paste);
    paste_repair(&paste, text, strlen(text));
    return &paste;
}

static const char *keep(Buffer *buffer) {
    const char *text = test_printf("%s", buffer->size ? buffer->bytes : "");
    buffer_free(buffer);
    return text;
}

#define EACH_LINE(line, size, text) \
    for (const char *line = (text); (size) = (int)strcspn(line, "\n"), *line; line += (size) + 1)

/* The lines that are not blank, without trailing spaces. */
static const char *filled_lines(const char *text) {
    Buffer out = {0};
    int size;
    EACH_LINE(line, size, text) {
        int kept = size;
        while (kept && line[kept - 1] == ' ')
            kept--;
        if ((int)strspn(line, " \t") < kept)
            buffer_printf(&out, "%.*s\n", kept, line);
    }
    return keep(&out);
}

static const char *claims_of(const Paste *paste) {
    Buffer out = {0};
    for (size_t i = 0; i < paste->claims.count; i++)
        buffer_printf(&out, "%s%s", paste->claims.items[i].is_error ? "!" : "",
                      paste->claims.items[i].text);
    return keep(&out);
}

/* Ways to damage a text. A form changes each line, or adds text around the whole. */

typedef enum {
    MARGIN,
    NUMBERS,
    BLANK_LINES,
    WRAPPER,
    QUOTATION,
    CHARACTERS,
    LINE_ENDS,
    FAMILY_COUNT
} Family;

typedef struct Form {
    Family family;
    const char *number; /* the format of a line's number */
    int skipped;        /* how many lines the page had before these */
    bool at_line_end;   /* the number is there instead */
    bool in_cell;       /* the code starts on the line of the column's last number */
    const char *before_line, *after_line;
    const char *head, *tail; /* "#" stands for a column of all the numbers */
    const char *from, *to;   /* a replacement */
} Form;

static const Form forms[] = {
    {MARGIN, .before_line = "    "},
    {MARGIN, .before_line = " "},
    {MARGIN, .before_line = "\t"},
    {MARGIN, .before_line = "\xC2\xA0\xC2\xA0"},
    {MARGIN, .before_line = "\xE3\x80\x80\xE3\x80\x80"},
    {NUMBERS, .number = "%d "},
    {NUMBERS, .number = "%3d  "},
    {NUMBERS, .number = "%-4d"},
    {NUMBERS, .number = "%6d\t"},
    {NUMBERS, .number = "%02d "},
    {NUMBERS, .number = "%d: "},
    {NUMBERS, .number = "%d. "},
    {NUMBERS, .number = "%d."},
    {NUMBERS, .number = "%d) "},
    {NUMBERS, .number = "[%d] "},
    {NUMBERS, .number = "%3d | "},
    {NUMBERS, .number = "%-3d│ "},
    {NUMBERS, .number = "%d\xC2\xA0"},
    {NUMBERS, .number = "%d"},
    {NUMBERS, .number = "%d\n"},
    {NUMBERS, .number = "%d\n", .head = "#"},
    {NUMBERS, .number = "%d\n", .tail = "#"},
    {NUMBERS, .number = "  • %d\n", .tail = "#"},
    {NUMBERS, .number = "%d ", .head = "#"},
    {NUMBERS, .number = "%d", .tail = "#"},
    {NUMBERS, .number = "(%d) "},
    {NUMBERS, .number = "L%d: "},
    {NUMBERS, .number = "Line %d: "},
    {NUMBERS, .number = "%d - "},
    {NUMBERS, .number = "%4d→"},
    {NUMBERS, .number = "| %d | ", .after_line = " |"},
    {NUMBERS, .number = "%d ", .skipped = -1},
    {NUMBERS, .number = "%d", .skipped = 94},
    {NUMBERS, .number = "%-3d", .skipped = 94},
    {NUMBERS, .number = "%d\n", .skipped = 94},
    {NUMBERS, .number = "    %d", .at_line_end = true},
    {NUMBERS, .number = "\n%d", .head = "#", .in_cell = true},
    {NUMBERS, .number = "%d ", .head = "#", .in_cell = true},
    {BLANK_LINES, .head = "\n\n", .tail = "\n"},
    {WRAPPER, .head = "```python\n", .tail = "```\n"},
    {WRAPPER, .head = "~~~\n", .tail = "~~~\n"},
    {WRAPPER, .head = "Here's my code (short:\n\n```\n", .tail = "```\n\nWhy doesn't it work?\n"},
    {WRAPPER, .head = "```sh\ncat x.py\n```\nshows\n```py\n", .tail = "```\nand\n```\nTrue\n```\n"},
    {QUOTATION, .before_line = "> "},
    {CHARACTERS, .from = "'", .to = "’"},
    {CHARACTERS, .from = "('", .to = "(‘"},
    {CHARACTERS, .from = "\"", .to = "”"},
    {CHARACTERS, .from = " = ", .to = "\xC2\xA0=\xE2\x80\x89"},
    {CHARACTERS, .from = ">>> ", .to = ">>>\xC2\xA0"},
    {CHARACTERS, .from = "...", .to = "…"},
    {CHARACTERS, .from = ">>>", .to = "&gt;&gt;&gt;"},
    {LINE_ENDS, .after_line = "\r"},
    {LINE_ENDS, .head = "\xEF\xBB\xBF"},
};

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static void add_end(Buffer *out, const Form *form, const char *end, const char *text) {
    if (!end || *end != '#') {
        buffer_append_text(out, or_nothing(end));
        return;
    }
    int size, number = 0;
    EACH_LINE(line, size, text) {
        buffer_printf(out, form->number, ++number);
    }
    buffer_append_text(out, strchr(form->number, '\n') || form->in_cell ? "" : "\n");
    if (form->in_cell && *form->number == '\n')
        buffer_append_text(out, "\t");
}

static const char *damage(const char *text, const Form *form) {
    Buffer out = {0};
    add_end(&out, form, form->head, text);
    int size, number = form->skipped;
    EACH_LINE(line, size, text) {
        if (form->number && !form->head && !form->tail && !form->at_line_end)
            buffer_printf(&out, form->number, ++number);
        buffer_append_text(&out, or_nothing(form->before_line));
        bool has_return = size && line[size - 1] == '\r';
        for (int i = 0; i < size - has_return; i++) {
            bool found = form->from && !strncmp(line + i, form->from, strlen(form->from));
            buffer_append(&out, found ? form->to : line + i, found ? strlen(form->to) : 1);
            i += found ? (int)strlen(form->from) - 1 : 0;
        }
        if (form->at_line_end)
            buffer_printf(&out, form->number, ++number);
        buffer_printf(&out, "%s%s\n", or_nothing(form->after_line), has_return ? "\r" : "");
    }
    add_end(&out, form, form->tail, text);
    return keep(&out);
}

static const char code[] = "a = int('257')\n"
                           "def f(n):\n"
                           "    if n:\n"
                           "        return \"so\"\n"
                           "    return 257\n"
                           "f(0) is a\n"
                           "1 / 0\n"
                           "257 is 257\n"
                           "for i in (1, 2):\n"
                           "    print(i)\n";
static const char outputs[] = "False\n!ZeroDivisionError: division by zero\nTrue\n1\n2\n";

static const struct {
    const char *text;
    Mode mode;
} originals[] = {
    {"a = int('257')\n\ndef f(n):\n    if n:\n        return \"so\"\n\n    return 257\n\n"
     "f(0) is a\n1 / 0\n257 is 257\nfor i in (1, 2):\n    print(i)\n",
     MODE_SCRIPT},
    {"$ python\nPython 3.7.1 (default, Dec 14 2018)\nType \"help\" for more information.\n"
     ">>> a = int('257')\n>>> def f(n):\n...     if n:\n...         return \"so\"\n"
     "...     return 257\n... \n>>> f(0) is a\nFalse\n>>> 1 / 0\n"
     "Traceback (most recent call last):\n  File \"<stdin>\", line 1, in <module>\n"
     "ZeroDivisionError: division by zero\n>>> 257 is 257\n"
     "<stdin>:1: SyntaxWarning: \"is\" with a literal. Did you mean \"==\"?\nTrue\n"
     ">>> for i in (1, 2):\n...     print(i)\n...\n1\n2\n>>>\n",
     MODE_REPL},
    {"In [8]: a = int('257')\n\nIn [9]: def f(n):\n   ...:     if n:\n"
     "   ...:         return \"so\"\n   ...:     return 257\n   ...:\n\n"
     "In [10]: f(0) is a\nOut[10]: False\n\nIn [11]: 1 / 0\n"
     "---------------------------------------------------------------------------\n"
     "ZeroDivisionError                         Traceback (most recent call last)\n"
     "<ipython-input-11-bc757c3fda29> in <module>\n----> 1 1 / 0\n\n"
     "ZeroDivisionError: division by zero\n\nIn [12]: 257 is 257\nOut[12]: True\n\n"
     "In [13]: for i in (1, 2):\n    ...:     print(i)\n    ...:\n1\n2\n",
     MODE_IPYTHON},
};

static void assert_restored(const char *text, int row) {
    Paste *paste = repair(text);
    bool has_outputs = originals[row].mode != MODE_SCRIPT;
    const char *got = paste->problem[0] ? paste->problem : filled_lines(paste->program.text);
    if (!paste->repaired && !paste->problem[0] && !has_outputs)
        return; /* a bare column of numbers is valid Python, and prints nothing */
    if (strcmp(got, code) != 0 || strcmp(claims_of(paste), has_outputs ? outputs : "") != 0)
        ck_abort_msg("%.2000s\nbecame\n%.900s\nwith the claims\n%.400s", text, got,
                     claims_of(paste));
    ck_assert_int_eq(paste->mode, originals[row].mode);
    ck_assert_msg(paste->banner[1] == (originals[row].mode == MODE_REPL ? 7 : 0), "%.2000s", text);
}

TEST_EACH(each_form_is_undone, COUNT_OF(originals) * COUNT_OF(forms)) {
    int original = row % (int)COUNT_OF(originals);
    const Form *form = &forms[row / COUNT_OF(originals)];
    const char *text = damage(originals[original].text, form);
    assert_restored(text, original);
    bool adds_lines = form->number && strchr(form->number, '\n');
    const char *repaired = repair(text)->program.text, *header = strstr(repaired, "def f(n):");
    ck_assert(adds_lines || !strncmp(strchr(header, '\n'), "\n    if n:", strlen("\n    if n:")));
}

TEST_EACH(forms_are_undone_in_any_order, 30) {
    unsigned seed = row;
    int original = row % (int)COUNT_OF(originals);
    for (int trial = 0; trial < 40; trial++) {
        const char *text = originals[original].text;
        bool used[FAMILY_COUNT] = {0};
        for (int i = 0; i < 7; i++) {
            const Form *form = &forms[rand_r(&seed) % COUNT_OF(forms)];
            if (!used[form->family])
                text = damage(text, form);
            used[form->family] = true;
        }
        assert_restored(text, original);
    }
}

static const char *const valid[] = {
    "s = '''\n>>> 1 + 1\n2\n```\nIn [1]: x\n'''\n",
    "256 is 256\n257 is 257\n258 is 258\n",
    "1 + 1\n2 + 2\n",
    "1\n2\n3\nx = 1\n",
    "1\nx = 1\n2\ny = 2\n",
    "print '‘a’\xC2\xA0（b）&gt;'  # “c” >>> d >>> e\n",
    "x = 1\n~~~x\n",
    "d = {\n1:\n2}\n",
    "if 1: x = [1][\n0:\n]\n",
    "a &gt; b\n",
};

TEST_EACH(valid_python_is_left_alone, COUNT_OF(valid)) {
    Paste *paste = repair(valid[row]);
    ck_assert_str_eq(paste->problem, "");
    ck_assert_str_eq(paste->program.text, valid[row]);
    ck_assert_int_eq(paste->mode, MODE_SCRIPT);
}

static const struct {
    const char *text, *code, *claims;
} repairs[] = {
    /* Strings. */
    {"x = “a” + '“b”\xC2\xA0'\n", "x = \"a\" + '“b”\xC2\xA0'\n", ""},
    {"x = ‘1450′ + 'b’\n", "x = '1450' + 'b'\n", ""},
    {"x = “””a\nb”””\n", "x = \"\"\"a\nb\"\"\"\n", ""},
    {"x = “it’s”  # ‘y’\n", "x = \"it's\"  # ‘y’\n", ""},
    {"  s = '''a\n    b\n  c'''\n", "s = '''a\n  b\nc'''\n", ""},
    {"  s = '''a\n    b\nc'''\n", "s = '''a\n    b\nc'''\n", ""},
    {"1 s = '''\n2 >>> x\n3 '''\n", "s = '''\n>>> x\n'''\n", ""},
    {"1\n s = '''a\n2\n b'''\n3\n x\n", "\ns = '''a\nb'''\n\n\nx\n", ""},
    {">>> s = '''a\n...\n... >>> b'''\n", "s = '''a\n\n>>> b'''\n", ""},
    {"x = −5\xE2\x80\x8B\n", "x = -5\n", ""},
    /* Line ends and numbers. */
    {"a\rb\r\nc", "a\nb\nc\n", ""},
    {"14 a = 1\n\n16 b = 2\n", "a = 1\n\nb = 2\n", ""},
    {"1 a = 1\n\n2 b = 2\n", "a = 1\n\nb = 2\n", ""},
    {"1 print 5\n", "print 5\n", ""},
    {"Python\n1 a = 1\n2 b = 2\n3 c = 3\n", "\na = 1\nb = 2\nc = 3\n", ""},
    {"8   if a:\n9      b\n10     c\n11  d\n", "if a:\n   b\n   c\nd\n", ""},
    {"8  a\n9  if a:\n10     b\n11  d\n", "a\nif a:\n   b\nd\n", ""},
    {"Python code\n1\n2\na = 1\nb = 2\n", "\n\n\na = 1\nb = 2\n", ""},
    {">>> a = 1\n>>> b = 2\n", "a = 1\nb = 2\n", ""},
    {">>> for i in r: i\n1\n2\n3\n", "for i in r: i\n\n\n\n", "1\n2\n3\n"},
    {">>> for i in r: i\n7\n8\n", "for i in r: i\n\n\n", "7\n8\n"},
    {"1 +\n2 + 2\n", "1 +\n2 + 2\n", ""},
    {"a = 1\n```\n", "a = 1\n\n", ""},
    /* Fences. */
    {"```\na = 1\n```\n```\nf(a)\n```\n```\na is b: True\n```\n", "\na = 1\n\n\nf(a)\n\n\n\n\n",
     ""},
    {"```\n>>> 1\n1\n```\n```py\nf(2)\n```\n", "\n1\n\n\n\n\n\n", "1\n"},
    {"```c\na = 1\n```\n", "\na = 1\n\n", ""},
    /* Prompts. */
    {"  >>> a\n  1\nThat is all.\n", "a\n\n\n", "1\n"},
    {">>>a=1\n>>>   b=2\n >>> >>> b\n 2\n", "a=1\nb=2\nb\n\n", "2\n"},
    {">>>> if a:\n....     b\n", "if a:\n    b\n", ""},
    {">>> if a:\n\tb\nelse:\n\tc\n\n\t\n5\n", "if a:\n\tb\nelse:\n\tc\n\n\n\n", "5\n"},
    {">>> if a:\n        b\n    else:\n        c\n", "if a:\n    b\nelse:\n    c\n", ""},
    {">>> x = (1,\n  2)\n", "x = (1,\n  2)\n", ""},
    {"a = 1\n>>> a\n1\n", "a = 1\na\n\n", "1\n"},
    {"Try it:\n>>> a = 1\n\nand now\n\n>>> a\n1\n", "\na = 1\n\n\n\na\n\n", "1\n"},
    {">>> a\n\n1\n\n>>> b\n\n2\n", "a\n\n\n\nb\n\n\n", "1\n2\n"},
    {">>> 1\n1\n>>> 2\n2\n", "1\n\n2\n\n", "1\n2\n"},
    {"In [1]: x = 1\n", "x = 1\n", ""},
    {"In [1]:\na = 1\na\nOut[1]:\n1\n", "\na = 1\na\n\n\n", "1\n"},
    {">>>  a\n  File \"<stdin>\", line 1\n    a\n    ^\nIndentationError: unexpected indent\n",
     " a\n\n\n\n\n", "!IndentationError: unexpected indent\n"},
    {">>> print x  # like >>> in Java\n5 >>> 1\n", "print x  # like >>> in Java\n\n", "5 >>> 1\n"},
    {"\033[1;35m>>> \033[0m\033[33m1\033[0m\n1\n", "1\n\n", "1\n"},
    {">>> if a:\n>>>     b\n>>> else:\n>>>     c\n1\n>>> d\n", "if a:\n    b\nelse:\n    c\n\nd\n",
     "1\n"},
    {"> > > a\n1\n> > > ^D\n", "a\n\n\n", "1\n"},
    {"Try this: >>> a = 1\n>>> a\n", "a = 1\na\n", ""},
    {"s = '>>> a = 1'\n>>> s\n", "s = '>>> a = 1'\ns\n", ""},
    {"At the >>> prompt:\n>>> a\n", "\na\n", ""},
    /* What stands around a script. */
    {"$ cat a.py\nprint(1)\n$ python a.py\n1\n", "\nprint(1)\n\n\n", ""},
    {"if a:\n  print(1)\nOutput:\n1\n", "if a:\n  print(1)\n\n\n", ""},
    {"print(1)\n运行结果：\n1\n", "print(1)\n\n\n", ""},
    {"```python\nprint(1)```\nWhy?\n", "\nprint(1)\n\n", ""},
    {"```\na = [1,\n  2]\n1\n2\n```\n", "\na = [1,\n  2]\n\n\n\n", ""},
    {">>> type(a)\n<type ‘int‘>\n", "type(a)\n\n", "<type 'int'>\n"},
};

TEST_EACH(a_repair_gives_this_code_on_the_same_lines, COUNT_OF(repairs)) {
    Paste *paste = repair(repairs[row].text);
    ck_assert_str_eq(paste->problem, "");
    ck_assert_str_eq(paste->program.text, repairs[row].code);
    ck_assert_str_eq(claims_of(paste), repairs[row].claims);
}

static const struct {
    const char *text, *cause;
    int line;
} guesses[] = {
    {"a = 1\nif a:\nprint a\n", "indentation", 3},
    {"1 def f():\n2 return 1\n", "indentation", 2},
    {"```\n  def f():\n  return 1\n```\n", "indentation", 3},
    {">>> def f():\n... return 1\n", "indentation", 2},
    {">>> def f():\nreturn 1\n>>> f()\n", "indentation", 2},
    {">>> a = 1 >>> b = 2 >>> a is b False\n", "line breaks", 1},
    {"x\nSo: >>> a = 1 >>> a 1\n", "line breaks", 2},
    {">>> a\nTrue >>> b\n", "line breaks", 2},
    {"In [1]: a = 1 In [2]: a Out[2]: 1\n", "line breaks", 1},
    {"a = 1\nprint（a）\n", "full-width", 2},
    {">>> f(1，2)\n", "full-width", 1},
    {"if a：\n    b\n", "full-width", 1},
    {"a = –5\n", "dash", 1},
    {"Python 2.7.1 (x)\n>>> a\nPython 3.7.1 (x)\n>>> a\n", "second session", 3},
    {"\xFF\xFE"
     "a",
     "UTF-16", 0},
};

TEST_EACH(damage_that_needs_a_guess_is_named, COUNT_OF(guesses)) {
    Paste *paste = repair(guesses[row].text);
    assert_contains(paste->problem, guesses[row].cause);
    ck_assert_int_eq(paste->problem_line, guesses[row].line);
}
