package harmless

import (
	"unicode"

	"github.com/baem-dev/baem/internal/source"
)

// In Java everything is reached through a class, so a capital counts even after a dot.
var java = vocabulary{
	doubted: func(files []File) func(File, int) bool {
		isForeign := foreignTo(files, javaNames)
		return func(f File, i int) bool {
			return (!isMember(f, i) || unicode.IsUpper(rune(f.At(i)[0]))) && isForeign(f, i)
		}
	},
	guarded: "File FileWriter FileOutputStream PrintWriter PrintStream",
	exits: `File FileWriter FileOutputStream PrintWriter PrintStream file load loadLibrary forName getClassLoader getModule
		getMethod getMethods getDeclaredMethod getDeclaredMethods getConstructor getConstructors getDeclaredConstructor
		getDeclaredConstructors newInstance invoke`,
	uses: []source.Phrase{
		"import|package ... ;", // Each name is judged where it is used.
		"@ /\\w+/",
		"Scanner|FileReader|FileInputStream ( new File ( " + scratchFile + " ) )",
		"FileWriter|FileOutputStream|PrintWriter|PrintStream ( " + scratchFile + " ,|)",
		"PrintWriter|PrintStream ( System . out|err",
		"PrintWriter|PrintStream ( new BufferedWriter|OutputStreamWriter|BufferedOutputStream (",
		"PrintWriter|PrintStream /\\w+/ =|;|,|)",
	},
}

const javaNames = `
	abstract assert boolean break byte case catch char class continue default do double else enum extends false final
	finally float for if implements instanceof int interface long new null private protected public record return short
	static super switch this throw throws true try var void while yield java
	Object Objects System Math String StringBuilder StringBuffer CharSequence Integer Long Short Byte Double Character
	Boolean MAX_VALUE MIN_VALUE TRUE FALSE Comparable Comparator Cloneable Iterable Iterator ListIterator Optional
	Throwable Error Exception RuntimeException IOException FileNotFoundException NumberFormatException
	IllegalArgumentException IllegalStateException IndexOutOfBoundsException ArrayIndexOutOfBoundsException
	NoSuchElementException NullPointerException InterruptedException
	Scanner StringTokenizer StreamTokenizer TT_EOF Reader BufferedReader InputStreamReader StringReader FileReader
	InputStream BufferedInputStream DataInputStream FileInputStream ByteArrayInputStream StandardCharsets UTF_8
	Writer BufferedWriter OutputStream OutputStreamWriter BufferedOutputStream
	Arrays Collection Collections List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue BitSet
	Map Entry HashMap LinkedHashMap TreeMap Hashtable Set HashSet LinkedHashSet TreeSet Point
	Stream IntStream Collectors Function BiFunction Predicate Supplier Consumer
	equals hashCode toString getClass clone values valueOf ordinal parseInt parseLong abs min max floorMod stream in out`
