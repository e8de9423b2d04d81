<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>20</height><width>20</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-2.041260</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -2.990944e-01</internalNodes><leafValues>0.731210 -0.802000</leafValues></_>
<_><internalNodes>0 -1 1 2.269989e-02</internalNodes><leafValues>-0.552394 0.604366</leafValues></_>
<_><internalNodes>0 -1 2 -8.444623e-02</internalNodes><leafValues>0.529310 -0.486199</leafValues></_>
<_><internalNodes>0 -1 3 -7.959864e-02</internalNodes><leafValues>0.406155 -0.454146</leafValues></_>
<_><internalNodes>0 -1 4 -3.497577e-02</internalNodes><leafValues>0.556631 -0.198322</leafValues></_>
<_><internalNodes>0 -1 5 8.443665e-03</internalNodes><leafValues>-0.248411 0.461626</leafValues></_>
<_><internalNodes>0 -1 6 -6.985812e-04</internalNodes><leafValues>0.334758 -0.210076</leafValues></_>
<_><internalNodes>0 -1 7 -1.471892e-01</internalNodes><leafValues>0.489583 -0.122847</leafValues></_>
<_><internalNodes>0 -1 8 -8.561802e-03</internalNodes><leafValues>-0.529126 0.088027</leafValues></_>
<_><internalNodes>0 -1 9 3.858420e-01</internalNodes><leafValues>-0.077147 0.543337</leafValues></_>
<_><internalNodes>0 -1 10 4.438658e-03</internalNodes><leafValues>-0.142921 0.328357</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-2.041991</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 11 1.932571e-02</internalNodes><leafValues>-0.814212 0.509392</leafValues></_>
<_><internalNodes>0 -1 12 -1.442905e-01</internalNodes><leafValues>0.463931 -0.665851</leafValues></_>
<_><internalNodes>0 -1 13 -2.555717e-02</internalNodes><leafValues>0.495685 -0.374791</leafValues></_>
<_><internalNodes>0 -1 14 -1.031569e-02</internalNodes><leafValues>0.447039 -0.235993</leafValues></_>
<_><internalNodes>0 -1 15 1.703936e-03</internalNodes><leafValues>-0.460228 0.253002</leafValues></_>
<_><internalNodes>0 -1 16 1.104193e-02</internalNodes><leafValues>-0.290299 0.436327</leafValues></_>
<_><internalNodes>0 -1 17 -2.690161e-01</internalNodes><leafValues>0.455242 -0.151353</leafValues></_>
<_><internalNodes>0 -1 18 3.993764e-04</internalNodes><leafValues>-0.237508 0.225113</leafValues></_>
<_><internalNodes>0 -1 19 1.296220e-02</internalNodes><leafValues>-0.090085 0.575562</leafValues></_>
<_><internalNodes>0 -1 20 -1.555920e-03</internalNodes><leafValues>0.319619 -0.117326</leafValues></_>
<_><internalNodes>0 -1 21 8.478647e-03</internalNodes><leafValues>-0.144410 0.337940</leafValues></_>
<_><internalNodes>0 -1 22 -2.656436e-02</internalNodes><leafValues>0.233220 -0.165258</leafValues></_>
<_><internalNodes>0 -1 23 8.848034e-02</internalNodes><leafValues>-0.075349 0.478406</leafValues></_>
<_><internalNodes>0 -1 24 3.901001e-03</internalNodes><leafValues>-0.191494 0.220924</leafValues></_>
<_><internalNodes>0 -1 25 -3.194257e-03</internalNodes><leafValues>0.361649 -0.115190</leafValues></_>
<_><internalNodes>0 -1 26 -5.539083e-03</internalNodes><leafValues>0.432353 -0.081331</leafValues></_>
<_><internalNodes>0 -1 27 4.207140e-03</internalNodes><leafValues>-0.122352 0.356999</leafValues></_>
<_><internalNodes>0 -1 28 -2.936713e-01</internalNodes><leafValues>0.744427 -0.052749</leafValues></_>
<_><internalNodes>0 -1 29 1.862645e-09</internalNodes><leafValues>0.154231 -0.198625</leafValues></_>
<_><internalNodes>0 -1 30 -1.821903e-03</internalNodes><leafValues>0.317942 -0.089117</leafValues></_>
<_><internalNodes>0 -1 31 4.575075e-02</internalNodes><leafValues>0.067964 -0.422800</leafValues></_>
<_><internalNodes>0 -1 32 2.682783e-03</internalNodes><leafValues>0.089648 -0.380980</leafValues></_>
<_><internalNodes>0 -1 33 -4.259672e-03</internalNodes><leafValues>0.328598 -0.077798</leafValues></_>
<_><internalNodes>0 -1 34 -1.023593e-01</internalNodes><leafValues>0.220233 -0.113971</leafValues></_>
<_><internalNodes>0 -1 35 -5.809651e-02</internalNodes><leafValues>0.173569 -0.176440</leafValues></_>
<_><internalNodes>0 -1 36 1.615319e-03</internalNodes><leafValues>-0.104860 0.228356</leafValues></_>
<_><internalNodes>0 -1 37 -5.771756e-02</internalNodes><leafValues>-0.576506 0.045261</leafValues></_>
<_><internalNodes>0 -1 38 -4.535933e-02</internalNodes><leafValues>-0.585420 0.058281</leafValues></_>
<_><internalNodes>0 -1 39 7.056302e-03</internalNodes><leafValues>0.088507 -0.281728</leafValues></_>
<_><internalNodes>0 -1 40 1.407996e-02</internalNodes><leafValues>0.068427 -0.345204</leafValues></_>
<_><internalNodes>0 -1 41 -5.937184e-03</internalNodes><leafValues>0.506477 -0.046779</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.845249</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 42 9.062830e-02</internalNodes><leafValues>-0.729711 0.368934</leafValues></_>
<_><internalNodes>0 -1 43 -4.233391e-02</internalNodes><leafValues>0.380569 -0.695438</leafValues></_>
<_><internalNodes>0 -1 44 -3.285518e-02</internalNodes><leafValues>0.512034 -0.234506</leafValues></_>
<_><internalNodes>0 -1 45 1.543815e-03</internalNodes><leafValues>-0.328257 0.444479</leafValues></_>
<_><internalNodes>0 -1 46 -4.074127e-03</internalNodes><leafValues>0.472249 -0.173951</leafValues></_>
<_><internalNodes>0 -1 47 -5.964942e-02</internalNodes><leafValues>0.190918 -0.394749</leafValues></_>
<_><internalNodes>0 -1 48 2.760894e-03</internalNodes><leafValues>-0.226947 0.289770</leafValues></_>
<_><internalNodes>0 -1 49 -5.953626e-03</internalNodes><leafValues>0.424999 -0.147472</leafValues></_>
<_><internalNodes>0 -1 50 -5.296255e-02</internalNodes><leafValues>0.209478 -0.288936</leafValues></_>
<_><internalNodes>0 -1 51 -9.871739e-02</internalNodes><leafValues>0.360033 -0.169987</leafValues></_>
<_><internalNodes>0 -1 52 -1.006071e-04</internalNodes><leafValues>-0.270928 0.209947</leafValues></_>
<_><internalNodes>0 -1 53 -1.973293e-02</internalNodes><leafValues>0.509749 -0.073225</leafValues></_>
<_><internalNodes>0 -1 54 9.035544e-03</internalNodes><leafValues>-0.264500 0.171509</leafValues></_>
<_><internalNodes>0 -1 55 1.609521e-02</internalNodes><leafValues>0.086937 -0.356665</leafValues></_>
<_><internalNodes>0 -1 56 5.377384e-03</internalNodes><leafValues>-0.078817 0.396675</leafValues></_>
<_><internalNodes>0 -1 57 -2.690177e-01</internalNodes><leafValues>0.740566 -0.042328</leafValues></_>
<_><internalNodes>0 -1 58 -4.360331e-02</internalNodes><leafValues>-0.577869 0.047013</leafValues></_>
<_><internalNodes>0 -1 59 -2.532987e-04</internalNodes><leafValues>0.181448 -0.188664</leafValues></_>
<_><internalNodes>0 -1 60 -3.549984e-02</internalNodes><leafValues>-0.446022 0.063209</leafValues></_>
<_><internalNodes>0 -1 61 9.340536e-03</internalNodes><leafValues>-0.057009 0.436314</leafValues></_>
<_><internalNodes>0 -1 62 -2.563944e-03</internalNodes><leafValues>0.256369 -0.112088</leafValues></_>
<_><internalNodes>0 -1 63 -3.989939e-04</internalNodes><leafValues>-0.279113 0.097426</leafValues></_>
<_><internalNodes>0 -1 64 1.627653e-02</internalNodes><leafValues>0.089592 -0.260967</leafValues></_>
<_><internalNodes>0 -1 65 -5.638787e-02</internalNodes><leafValues>-0.435549 0.068363</leafValues></_>
<_><internalNodes>0 -1 66 8.183770e-04</internalNodes><leafValues>-0.116452 0.174547</leafValues></_>
<_><internalNodes>0 -1 67 -3.162578e-03</internalNodes><leafValues>0.312945 -0.084673</leafValues></_>
<_><internalNodes>0 -1 68 -1.277556e-02</internalNodes><leafValues>-0.517577 0.045332</leafValues></_>
<_><internalNodes>0 -1 69 2.008431e-02</internalNodes><leafValues>-0.050160 0.476398</leafValues></_>
<_><internalNodes>0 -1 70 -1.029205e-02</internalNodes><leafValues>-0.332256 0.077590</leafValues></_>
<_><internalNodes>0 -1 71 4.914604e-02</internalNodes><leafValues>0.059081 -0.365556</leafValues></_>
<_><internalNodes>0 -1 72 -1.993560e-02</internalNodes><leafValues>0.311112 -0.080814</leafValues></_>
<_><internalNodes>0 -1 73 -1.666101e-02</internalNodes><leafValues>-0.400019 0.058236</leafValues></_>
<_><internalNodes>0 -1 74 2.569379e-03</internalNodes><leafValues>-0.078727 0.260874</leafValues></_>
<_><internalNodes>0 -1 75 5.612680e-02</internalNodes><leafValues>-0.038886 0.450408</leafValues></_>
<_><internalNodes>0 -1 76 -3.207234e-01</internalNodes><leafValues>0.296288 -0.058578</leafValues></_>
<_><internalNodes>0 -1 77 -1.076025e-02</internalNodes><leafValues>0.268690 -0.077318</leafValues></_>
<_><internalNodes>0 -1 78 2.061370e-03</internalNodes><leafValues>-0.112521 0.227833</leafValues></_>
<_><internalNodes>0 -1 79 8.390373e-03</internalNodes><leafValues>-0.049543 0.365077</leafValues></_>
<_><internalNodes>0 -1 80 -4.328115e-02</internalNodes><leafValues>0.198695 -0.094624</leafValues></_>
<_><internalNodes>0 -1 81 8.913720e-03</internalNodes><leafValues>0.060034 -0.375610</leafValues></_>
<_><internalNodes>0 -1 82 2.061964e-03</internalNodes><leafValues>-0.081872 0.238437</leafValues></_>
<_><internalNodes>0 -1 83 -1.859463e-02</internalNodes><leafValues>-0.374448 0.046322</leafValues></_>
<_><internalNodes>0 -1 84 -2.405061e-02</internalNodes><leafValues>-0.430291 0.043616</leafValues></_>
<_><internalNodes>0 -1 85 0.000000e+00</internalNodes><leafValues>-0.141728 0.137496</leafValues></_>
<_><internalNodes>0 -1 86 -1.643086e-01</internalNodes><leafValues>0.630940 -0.026814</leafValues></_>
<_><internalNodes>0 -1 87 -7.757373e-04</internalNodes><leafValues>-0.355874 0.062351</leafValues></_>
<_><internalNodes>0 -1 88 5.174616e-04</internalNodes><leafValues>-0.263528 0.080251</leafValues></_>
<_><internalNodes>0 -1 89 2.186546e-01</internalNodes><leafValues>-0.037137 0.579268</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.924480</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 90 -6.753680e-02</internalNodes><leafValues>0.306233 -0.657632</leafValues></_>
<_><internalNodes>0 -1 91 -6.075862e-01</internalNodes><leafValues>0.417485 -0.494782</leafValues></_>
<_><internalNodes>0 -1 92 -6.198567e-01</internalNodes><leafValues>0.331396 -0.358554</leafValues></_>
<_><internalNodes>0 -1 93 -5.709040e-03</internalNodes><leafValues>0.462338 -0.252045</leafValues></_>
<_><internalNodes>0 -1 94 -2.259655e-02</internalNodes><leafValues>0.468120 -0.181347</leafValues></_>
<_><internalNodes>0 -1 95 -4.106982e-03</internalNodes><leafValues>0.367591 -0.194085</leafValues></_>
<_><internalNodes>0 -1 96 4.145879e-02</internalNodes><leafValues>-0.139987 0.493479</leafValues></_>
<_><internalNodes>0 -1 97 6.880733e-03</internalNodes><leafValues>-0.502300 0.144863</leafValues></_>
<_><internalNodes>0 -1 98 6.364647e-04</internalNodes><leafValues>-0.275061 0.275483</leafValues></_>
<_><internalNodes>0 -1 99 -8.639553e-04</internalNodes><leafValues>0.251136 -0.211487</leafValues></_>
<_><internalNodes>0 -1 100 2.956484e-02</internalNodes><leafValues>-0.327944 0.160313</leafValues></_>
<_><internalNodes>0 -1 101 3.344787e-03</internalNodes><leafValues>-0.124440 0.340198</leafValues></_>
<_><internalNodes>0 -1 102 -6.576998e-01</internalNodes><leafValues>0.694876 -0.057458</leafValues></_>
<_><internalNodes>0 -1 103 9.135173e-03</internalNodes><leafValues>-0.128139 0.269365</leafValues></_>
<_><internalNodes>0 -1 104 -5.564473e-03</internalNodes><leafValues>0.130952 -0.269283</leafValues></_>
<_><internalNodes>0 -1 105 3.422309e-02</internalNodes><leafValues>0.068606 -0.442232</leafValues></_>
<_><internalNodes>0 -1 106 1.037547e-02</internalNodes><leafValues>-0.081717 0.410142</leafValues></_>
<_><internalNodes>0 -1 107 1.678806e-02</internalNodes><leafValues>-0.061577 0.477620</leafValues></_>
<_><internalNodes>0 -1 108 -1.391488e-02</internalNodes><leafValues>-0.518055 0.047869</leafValues></_>
<_><internalNodes>0 -1 109 -3.526800e-03</internalNodes><leafValues>0.394866 -0.092482</leafValues></_>
<_><internalNodes>0 -1 110 1.166081e-02</internalNodes><leafValues>-0.063901 0.468867</leafValues></_>
<_><internalNodes>0 -1 111 -1.579351e-03</internalNodes><leafValues>0.248295 -0.101846</leafValues></_>
<_><internalNodes>0 -1 112 -7.565264e-04</internalNodes><leafValues>0.117297 -0.291895</leafValues></_>
<_><internalNodes>0 -1 113 -1.458456e-02</internalNodes><leafValues>-0.508098 0.051579</leafValues></_>
<_><internalNodes>0 -1 114 1.732700e-03</internalNodes><leafValues>0.083167 -0.349986</leafValues></_>
<_><internalNodes>0 -1 115 -1.411752e-02</internalNodes><leafValues>-0.517892 0.045648</leafValues></_>
<_><internalNodes>0 -1 116 3.819289e-03</internalNodes><leafValues>-0.067380 0.356629</leafValues></_>
<_><internalNodes>0 -1 117 2.125874e-04</internalNodes><leafValues>0.096791 -0.266042</leafValues></_>
<_><internalNodes>0 -1 118 6.288913e-03</internalNodes><leafValues>-0.056447 0.605873</leafValues></_>
<_><internalNodes>0 -1 119 -9.386804e-01</internalNodes><leafValues>0.377525 -0.068554</leafValues></_>
<_><internalNodes>0 -1 120 -2.145406e-01</internalNodes><leafValues>0.478821 -0.046776</leafValues></_>
<_><internalNodes>0 -1 121 -2.047009e-03</internalNodes><leafValues>0.266385 -0.084874</leafValues></_>
<_><internalNodes>0 -1 122 7.072227e-04</internalNodes><leafValues>-0.134038 0.151545</leafValues></_>
<_><internalNodes>0 -1 123 -2.725796e-02</internalNodes><leafValues>0.292388 -0.068265</leafValues></_>
<_><internalNodes>0 -1 124 -2.306824e-03</internalNodes><leafValues>-0.215364 0.105536</leafValues></_>
<_><internalNodes>0 -1 125 -8.708706e-03</internalNodes><leafValues>-0.486387 0.057916</leafValues></_>
<_><internalNodes>0 -1 126 3.685612e-02</internalNodes><leafValues>0.060253 -0.307566</leafValues></_>
<_><internalNodes>0 -1 127 7.990016e-03</internalNodes><leafValues>-0.043273 0.642859</leafValues></_>
<_><internalNodes>0 -1 128 -3.081410e-02</internalNodes><leafValues>-0.611379 0.038781</leafValues></_>
<_><internalNodes>0 -1 129 -1.363201e-03</internalNodes><leafValues>-0.322975 0.082999</leafValues></_>
<_><internalNodes>0 -1 130 4.779117e-03</internalNodes><leafValues>0.075299 -0.335634</leafValues></_>
<_><internalNodes>0 -1 131 -2.102268e-02</internalNodes><leafValues>0.242862 -0.079633</leafValues></_>
<_><internalNodes>0 -1 132 1.412844e-02</internalNodes><leafValues>0.032634 -0.636960</leafValues></_>
<_><internalNodes>0 -1 133 1.682047e-02</internalNodes><leafValues>0.038113 -0.535887</leafValues></_>
<_><internalNodes>0 -1 134 2.329993e-01</internalNodes><leafValues>-0.034742 0.561808</leafValues></_>
<_><internalNodes>0 -1 135 -1.240860e-02</internalNodes><leafValues>0.080549 -0.290228</leafValues></_>
<_><internalNodes>0 -1 136 -4.790012e-01</internalNodes><leafValues>0.453597 -0.037399</leafValues></_>
<_><internalNodes>0 -1 137 -9.579251e-03</internalNodes><leafValues>-0.415051 0.058940</leafValues></_>
<_><internalNodes>0 -1 138 -6.267295e-03</internalNodes><leafValues>0.466636 -0.039611</leafValues></_>
<_><internalNodes>0 -1 139 8.516827e-02</internalNodes><leafValues>0.037618 -0.431636</leafValues></_>
<_><internalNodes>0 -1 140 4.776931e-03</internalNodes><leafValues>0.087424 -0.227785</leafValues></_>
<_><internalNodes>0 -1 141 3.325757e-01</internalNodes><leafValues>-0.032004 0.561983</leafValues></_>
<_><internalNodes>0 -1 142 -3.751863e-02</internalNodes><leafValues>-0.623983 0.029375</leafValues></_>
<_><internalNodes>0 -1 143 2.589597e-03</internalNodes><leafValues>-0.085441 0.196902</leafValues></_>
<_><internalNodes>0 -1 144 -1.067771e-03</internalNodes><leafValues>-0.300155 0.077210</leafValues></_>
<_><internalNodes>0 -1 145 1.954914e-03</internalNodes><leafValues>-0.074079 0.254807</leafValues></_>
<_><internalNodes>0 -1 146 -1.110513e-02</internalNodes><leafValues>-0.674904 0.024962</leafValues></_>
<_><internalNodes>0 -1 147 -1.421734e-03</internalNodes><leafValues>0.250067 -0.091566</leafValues></_>
<_><internalNodes>0 -1 148 -1.767774e-02</internalNodes><leafValues>0.140302 -0.134770</leafValues></_>
<_><internalNodes>0 -1 149 -3.047506e-03</internalNodes><leafValues>0.344464 -0.060979</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.757554</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 150 -5.797703e-02</internalNodes><leafValues>0.260578 -0.638765</leafValues></_>
<_><internalNodes>0 -1 151 4.758911e-02</internalNodes><leafValues>-0.490344 0.257688</leafValues></_>
<_><internalNodes>0 -1 152 -8.211806e-02</internalNodes><leafValues>0.344717 -0.279057</leafValues></_>
<_><internalNodes>0 -1 153 9.080761e-03</internalNodes><leafValues>-0.306121 0.315013</leafValues></_>
<_><internalNodes>0 -1 154 5.987047e-03</internalNodes><leafValues>-0.362739 0.307607</leafValues></_>
<_><internalNodes>0 -1 155 2.492465e-02</internalNodes><leafValues>-0.427191 0.139928</leafValues></_>
<_><internalNodes>0 -1 156 -3.152787e-03</internalNodes><leafValues>0.369036 -0.153188</leafValues></_>
<_><internalNodes>0 -1 157 -1.011349e+00</internalNodes><leafValues>0.335690 -0.176687</leafValues></_>
<_><internalNodes>0 -1 158 9.744545e-03</internalNodes><leafValues>-0.127559 0.335013</leafValues></_>
<_><internalNodes>0 -1 159 2.536734e-03</internalNodes><leafValues>-0.222166 0.185670</leafValues></_>
<_><internalNodes>0 -1 160 5.456249e-02</internalNodes><leafValues>-0.086696 0.386994</leafValues></_>
<_><internalNodes>0 -1 161 -2.081060e-02</internalNodes><leafValues>0.491985 -0.099757</leafValues></_>
<_><internalNodes>0 -1 162 -3.250967e-03</internalNodes><leafValues>0.321533 -0.116468</leafValues></_>
<_><internalNodes>0 -1 163 -1.258724e-01</internalNodes><leafValues>0.478837 -0.066422</leafValues></_>
<_><internalNodes>0 -1 164 3.239143e-03</internalNodes><leafValues>-0.104609 0.289024</leafValues></_>
<_><internalNodes>0 -1 165 -1.049151e-02</internalNodes><leafValues>-0.523523 0.049733</leafValues></_>
<_><internalNodes>0 -1 166 -7.614795e-03</internalNodes><leafValues>-0.588967 0.045348</leafValues></_>
<_><internalNodes>0 -1 167 -2.259421e-02</internalNodes><leafValues>0.089688 -0.280770</leafValues></_>
<_><internalNodes>0 -1 168 -1.895228e-02</internalNodes><leafValues>0.275719 -0.095775</leafValues></_>
<_><internalNodes>0 -1 169 9.330454e-03</internalNodes><leafValues>0.051460 -0.554508</leafValues></_>
<_><internalNodes>0 -1 170 -3.113367e-03</internalNodes><leafValues>-0.424698 0.088736</leafValues></_>
<_><internalNodes>0 -1 171 -6.061899e-03</internalNodes><leafValues>0.303430 -0.096358</leafValues></_>
<_><internalNodes>0 -1 172 -3.944300e-02</internalNodes><leafValues>0.386933 -0.057793</leafValues></_>
<_><internalNodes>0 -1 173 4.560635e-03</internalNodes><leafValues>-0.051987 0.422833</leafValues></_>
<_><internalNodes>0 -1 174 9.547823e-03</internalNodes><leafValues>0.045027 -0.567239</leafValues></_>
<_><internalNodes>0 -1 175 -4.124684e-03</internalNodes><leafValues>-0.295342 0.067408</leafValues></_>
<_><internalNodes>0 -1 176 -1.247602e-01</internalNodes><leafValues>0.412204 -0.054475</leafValues></_>
<_><internalNodes>0 -1 177 2.279264e-02</internalNodes><leafValues>-0.032352 0.722594</leafValues></_>
<_><internalNodes>0 -1 178 2.788940e-03</internalNodes><leafValues>0.112865 -0.241175</leafValues></_>
<_><internalNodes>0 -1 179 1.882446e-02</internalNodes><leafValues>-0.036781 0.556301</leafValues></_>
<_><internalNodes>0 -1 180 -6.974360e-03</internalNodes><leafValues>0.287847 -0.089067</leafValues></_>
<_><internalNodes>0 -1 181 1.049353e-04</internalNodes><leafValues>0.121375 -0.200034</leafValues></_>
<_><internalNodes>0 -1 182 -5.091582e-03</internalNodes><leafValues>0.117155 -0.180934</leafValues></_>
<_><internalNodes>0 -1 183 -5.721069e-03</internalNodes><leafValues>0.284323 -0.061165</leafValues></_>
<_><internalNodes>0 -1 184 -8.016275e-03</internalNodes><leafValues>-0.440075 0.045768</leafValues></_>
<_><internalNodes>0 -1 185 -1.112518e-02</internalNodes><leafValues>-0.606759 0.041154</leafValues></_>
<_><internalNodes>0 -1 186 -4.450530e-03</internalNodes><leafValues>0.317359 -0.056099</leafValues></_>
<_><internalNodes>0 -1 187 5.155723e-03</internalNodes><leafValues>-0.159198 0.135450</leafValues></_>
<_><internalNodes>0 -1 188 -4.153259e-02</internalNodes><leafValues>-0.669773 0.026455</leafValues></_>
<_><internalNodes>0 -1 189 -1.922026e-03</internalNodes><leafValues>0.221107 -0.082426</leafValues></_>
<_><internalNodes>0 -1 190 -1.384916e-04</internalNodes><leafValues>-0.156868 0.110006</leafValues></_>
<_><internalNodes>0 -1 191 8.479635e-03</internalNodes><leafValues>-0.252370 0.079714</leafValues></_>
<_><internalNodes>0 -1 192 -6.556880e-03</internalNodes><leafValues>0.189408 -0.148816</leafValues></_>
<_><internalNodes>0 -1 193 7.834856e-03</internalNodes><leafValues>0.027217 -0.600710</leafValues></_>
<_><internalNodes>0 -1 194 -5.833815e-03</internalNodes><leafValues>-0.327620 0.054483</leafValues></_>
<_><internalNodes>0 -1 195 6.982256e-03</internalNodes><leafValues>0.047514 -0.354824</leafValues></_>
<_><internalNodes>0 -1 196 -5.475455e-02</internalNodes><leafValues>0.512435 -0.036107</leafValues></_>
<_><internalNodes>0 -1 197 2.125324e-02</internalNodes><leafValues>0.040765 -0.443225</leafValues></_>
<_><internalNodes>0 -1 198 2.309691e-02</internalNodes><leafValues>0.027185 -0.616547</leafValues></_>
<_><internalNodes>0 -1 199 -5.101260e-03</internalNodes><leafValues>0.350793 -0.049296</leafValues></_>
<_><internalNodes>0 -1 200 -5.393340e-03</internalNodes><leafValues>0.229456 -0.065537</leafValues></_>
<_><internalNodes>0 -1 201 7.304827e-04</internalNodes><leafValues>0.070977 -0.220747</leafValues></_>
<_><internalNodes>0 -1 202 -1.954873e-01</internalNodes><leafValues>0.653976 -0.023886</leafValues></_>
<_><internalNodes>0 -1 203 1.337658e-02</internalNodes><leafValues>0.055630 -0.305838</leafValues></_>
<_><internalNodes>0 -1 204 -8.504499e-04</internalNodes><leafValues>-0.245254 0.092681</leafValues></_>
<_><internalNodes>0 -1 205 -2.364693e-03</internalNodes><leafValues>0.284642 -0.056044</leafValues></_>
<_><internalNodes>0 -1 206 -5.451900e-03</internalNodes><leafValues>0.326518 -0.042430</leafValues></_>
<_><internalNodes>0 -1 207 5.602525e-02</internalNodes><leafValues>0.038840 -0.415811</leafValues></_>
<_><internalNodes>0 -1 208 -9.423968e-03</internalNodes><leafValues>-0.393884 0.038094</leafValues></_>
<_><internalNodes>0 -1 209 -1.854072e-02</internalNodes><leafValues>-0.555824 0.023428</leafValues></_>
<_><internalNodes>0 -1 210 -1.974118e-03</internalNodes><leafValues>0.186036 -0.076063</leafValues></_>
<_><internalNodes>0 -1 211 -2.575096e-03</internalNodes><leafValues>0.306093 -0.054292</leafValues></_>
<_><internalNodes>0 -1 212 -1.886156e-02</internalNodes><leafValues>-0.420494 0.037114</leafValues></_>
<_><internalNodes>0 -1 213 2.454428e-03</internalNodes><leafValues>-0.058441 0.249870</leafValues></_>
<_><internalNodes>0 -1 214 -2.286878e-02</internalNodes><leafValues>-0.544146 0.028040</leafValues></_>
<_><internalNodes>0 -1 215 -2.059266e-02</internalNodes><leafValues>0.109583 -0.110276</leafValues></_>
<_><internalNodes>0 -1 216 6.638289e-03</internalNodes><leafValues>0.071512 -0.186554</leafValues></_>
<_><internalNodes>0 -1 217 -1.192395e-02</internalNodes><leafValues>-0.286289 0.046183</leafValues></_>
<_><internalNodes>0 -1 218 7.620249e-03</internalNodes><leafValues>0.036892 -0.422659</leafValues></_>
<_><internalNodes>0 -1 219 9.461592e-02</internalNodes><leafValues>-0.029321 0.523567</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.952631</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 220 -3.409672e-02</internalNodes><leafValues>0.338562 -0.428990</leafValues></_>
<_><internalNodes>0 -1 221 1.992353e-03</internalNodes><leafValues>-0.616858 0.134003</leafValues></_>
<_><internalNodes>0 -1 222 1.788271e-02</internalNodes><leafValues>-0.217922 0.389135</leafValues></_>
<_><internalNodes>0 -1 223 6.186848e-02</internalNodes><leafValues>-0.319338 0.251938</leafValues></_>
<_><internalNodes>0 -1 224 -9.377713e-02</internalNodes><leafValues>0.239954 -0.302954</leafValues></_>
<_><internalNodes>0 -1 225 3.288874e-02</internalNodes><leafValues>-0.437569 0.174635</leafValues></_>
<_><internalNodes>0 -1 226 -4.990274e-03</internalNodes><leafValues>0.284732 -0.197494</leafValues></_>
<_><internalNodes>0 -1 227 1.118455e-02</internalNodes><leafValues>-0.161919 0.374346</leafValues></_>
<_><internalNodes>0 -1 228 -2.664119e-03</internalNodes><leafValues>0.279429 -0.160915</leafValues></_>
<_><internalNodes>0 -1 229 -1.823778e-01</internalNodes><leafValues>0.165137 -0.265543</leafValues></_>
<_><internalNodes>0 -1 230 -2.062974e-02</internalNodes><leafValues>0.351225 -0.135725</leafValues></_>
<_><internalNodes>0 -1 231 2.624247e-03</internalNodes><leafValues>-0.330584 0.102202</leafValues></_>
<_><internalNodes>0 -1 232 -6.068107e-04</internalNodes><leafValues>0.244895 -0.177698</leafValues></_>
<_><internalNodes>0 -1 233 8.005403e-04</internalNodes><leafValues>-0.249598 0.170563</leafValues></_>
<_><internalNodes>0 -1 234 -1.584917e-03</internalNodes><leafValues>0.279757 -0.178152</leafValues></_>
<_><internalNodes>0 -1 235 8.223174e-05</internalNodes><leafValues>0.099882 -0.304239</leafValues></_>
<_><internalNodes>0 -1 236 -2.283766e-02</internalNodes><leafValues>-0.560625 0.053172</leafValues></_>
<_><internalNodes>0 -1 237 -2.756853e-03</internalNodes><leafValues>0.403086 -0.077636</leafValues></_>
<_><internalNodes>0 -1 238 -5.061439e-03</internalNodes><leafValues>-0.392023 0.074568</leafValues></_>
<_><internalNodes>0 -1 239 1.860931e-03</internalNodes><leafValues>-0.111970 0.256737</leafValues></_>
<_><internalNodes>0 -1 240 -7.245296e-03</internalNodes><leafValues>0.337181 -0.076899</leafValues></_>
<_><internalNodes>0 -1 241 5.983503e-03</internalNodes><leafValues>-0.055906 0.542337</leafValues></_>
<_><internalNodes>0 -1 242 -1.172334e-01</internalNodes><leafValues>0.259459 -0.117044</leafValues></_>
<_><internalNodes>0 -1 243 -1.086637e-02</internalNodes><leafValues>-0.554368 0.046285</leafValues></_>
<_><internalNodes>0 -1 244 -7.690000e-03</internalNodes><leafValues>0.284090 -0.103533</leafValues></_>
<_><internalNodes>0 -1 245 -2.920416e-03</internalNodes><leafValues>0.108050 -0.244545</leafValues></_>
<_><internalNodes>0 -1 246 6.361469e-05</internalNodes><leafValues>-0.226145 0.101292</leafValues></_>
<_><internalNodes>0 -1 247 -2.451641e-02</internalNodes><leafValues>-0.465154 0.053564</leafValues></_>
<_><internalNodes>0 -1 248 -2.912193e-03</internalNodes><leafValues>0.094174 -0.233504</leafValues></_>
<_><internalNodes>0 -1 249 2.308067e-02</internalNodes><leafValues>0.058388 -0.387474</leafValues></_>
<_><internalNodes>0 -1 250 -2.227570e-02</internalNodes><leafValues>0.298865 -0.078648</leafValues></_>
<_><internalNodes>0 -1 251 7.167432e-03</internalNodes><leafValues>0.059812 -0.393898</leafValues></_>
<_><internalNodes>0 -1 252 3.849522e-03</internalNodes><leafValues>-0.193155 0.113848</leafValues></_>
<_><internalNodes>0 -1 253 -3.336984e-02</internalNodes><leafValues>-0.500105 0.051161</leafValues></_>
<_><internalNodes>0 -1 254 1.182746e-02</internalNodes><leafValues>-0.063985 0.356618</leafValues></_>
<_><internalNodes>0 -1 255 -8.902511e-03</internalNodes><leafValues>0.228887 -0.080715</leafValues></_>
<_><internalNodes>0 -1 256 -1.312095e-01</internalNodes><leafValues>0.249592 -0.083418</leafValues></_>
<_><internalNodes>0 -1 257 6.770230e-04</internalNodes><leafValues>-0.148630 0.150486</leafValues></_>
<_><internalNodes>0 -1 258 8.731149e-11</internalNodes><leafValues>0.110379 -0.198587</leafValues></_>
<_><internalNodes>0 -1 259 2.464809e-03</internalNodes><leafValues>-0.065123 0.319328</leafValues></_>
<_><internalNodes>0 -1 260 1.123683e-01</internalNodes><leafValues>0.057427 -0.398118</leafValues></_>
<_><internalNodes>0 -1 261 -2.723342e-02</internalNodes><leafValues>-0.547294 0.044225</leafValues></_>
<_><internalNodes>0 -1 262 1.019913e-02</internalNodes><leafValues>0.030564 -0.580760</leafValues></_>
<_><internalNodes>0 -1 263 -3.999691e-03</internalNodes><leafValues>0.273016 -0.061297</leafValues></_>
<_><internalNodes>0 -1 264 3.252169e-03</internalNodes><leafValues>-0.067157 0.253664</leafValues></_>
<_><internalNodes>0 -1 265 1.839307e-02</internalNodes><leafValues>0.045717 -0.379150</leafValues></_>
<_><internalNodes>0 -1 266 -1.282045e-03</internalNodes><leafValues>-0.306938 0.059129</leafValues></_>
<_><internalNodes>0 -1 267 2.028587e-03</internalNodes><leafValues>0.077426 -0.198385</leafValues></_>
<_><internalNodes>0 -1 268 3.929688e-03</internalNodes><leafValues>-0.044966 0.334714</leafValues></_>
<_><internalNodes>0 -1 269 -6.316952e-03</internalNodes><leafValues>0.173122 -0.119026</leafValues></_>
<_><internalNodes>0 -1 270 3.354686e-03</internalNodes><leafValues>0.074580 -0.242967</leafValues></_>
<_><internalNodes>0 -1 271 -1.355043e-03</internalNodes><leafValues>-0.280095 0.072276</leafValues></_>
<_><internalNodes>0 -1 272 -1.364108e-03</internalNodes><leafValues>0.126585 -0.156949</leafValues></_>
<_><internalNodes>0 -1 273 -3.078688e-03</internalNodes><leafValues>0.236511 -0.062424</leafValues></_>
<_><internalNodes>0 -1 274 1.862819e-02</internalNodes><leafValues>0.027670 -0.506433</leafValues></_>
<_><internalNodes>0 -1 275 2.173178e-02</internalNodes><leafValues>-0.036238 0.440333</leafValues></_>
<_><internalNodes>0 -1 276 3.237575e-01</internalNodes><leafValues>-0.023653 0.566889</leafValues></_>
<_><internalNodes>0 -1 277 -2.416833e-04</internalNodes><leafValues>-0.131492 0.089131</leafValues></_>
<_><internalNodes>0 -1 278 1.974043e-03</internalNodes><leafValues>0.059918 -0.267841</leafValues></_>
<_><internalNodes>0 -1 279 4.971126e-04</internalNodes><leafValues>0.063949 -0.225176</leafValues></_>
<_><internalNodes>0 -1 280 -4.066337e-02</internalNodes><leafValues>-0.391486 0.033589</leafValues></_>
<_><internalNodes>0 -1 281 2.535350e-03</internalNodes><leafValues>-0.082577 0.185652</leafValues></_>
<_><internalNodes>0 -1 282 -1.869404e-02</internalNodes><leafValues>0.376934 -0.036032</leafValues></_>
<_><internalNodes>0 -1 283 1.255962e-01</internalNodes><leafValues>-0.033306 0.450373</leafValues></_>
<_><internalNodes>0 -1 284 -3.496847e-02</internalNodes><leafValues>0.068730 -0.238421</leafValues></_>
<_><internalNodes>0 -1 285 -2.113691e-02</internalNodes><leafValues>-0.370026 0.049228</leafValues></_>
<_><internalNodes>0 -1 286 -2.561185e-02</internalNodes><leafValues>-0.346069 0.036051</leafValues></_>
<_><internalNodes>0 -1 287 -1.174422e+00</internalNodes><leafValues>0.246510 -0.060988</leafValues></_>
<_><internalNodes>0 -1 288 -1.274436e-02</internalNodes><leafValues>0.436372 -0.037103</leafValues></_>
<_><internalNodes>0 -1 289 -3.647502e-02</internalNodes><leafValues>0.268209 -0.060843</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.788770</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 290 -7.508061e-02</internalNodes><leafValues>0.230158 -0.554590</leafValues></_>
<_><internalNodes>0 -1 291 3.267029e-02</internalNodes><leafValues>-0.383768 0.221446</leafValues></_>
<_><internalNodes>0 -1 292 1.488547e-02</internalNodes><leafValues>-0.480013 0.137208</leafValues></_>
<_><internalNodes>0 -1 293 3.921273e-03</internalNodes><leafValues>-0.217578 0.386468</leafValues></_>
<_><internalNodes>0 -1 294 -3.187154e-02</internalNodes><leafValues>0.397658 -0.151085</leafValues></_>
<_><internalNodes>0 -1 295 -7.739656e-02</internalNodes><leafValues>0.368991 -0.137874</leafValues></_>
<_><internalNodes>0 -1 296 1.128052e-02</internalNodes><leafValues>-0.256199 0.293044</leafValues></_>
<_><internalNodes>0 -1 297 -4.863184e-03</internalNodes><leafValues>0.375852 -0.095785</leafValues></_>
<_><internalNodes>0 -1 298 -2.850647e-02</internalNodes><leafValues>0.090453 -0.483882</leafValues></_>
<_><internalNodes>0 -1 299 -1.188131e+00</internalNodes><leafValues>0.355678 -0.130878</leafValues></_>
<_><internalNodes>0 -1 300 -2.137310e-03</internalNodes><leafValues>0.246850 -0.142415</leafValues></_>
<_><internalNodes>0 -1 301 6.095178e-04</internalNodes><leafValues>-0.278861 0.139453</leafValues></_>
<_><internalNodes>0 -1 302 1.284739e-01</internalNodes><leafValues>-0.051056 0.589236</leafValues></_>
<_><internalNodes>0 -1 303 8.998265e-04</internalNodes><leafValues>-0.210903 0.163780</leafValues></_>
<_><internalNodes>0 -1 304 -2.311584e-02</internalNodes><leafValues>-0.597493 0.046242</leafValues></_>
<_><internalNodes>0 -1 305 3.983105e-03</internalNodes><leafValues>-0.060623 0.465093</leafValues></_>
<_><internalNodes>0 -1 306 -3.830544e-02</internalNodes><leafValues>0.176854 -0.132594</leafValues></_>
<_><internalNodes>0 -1 307 -8.560231e-03</internalNodes><leafValues>0.229527 -0.124871</leafValues></_>
<_><internalNodes>0 -1 308 -1.403909e-02</internalNodes><leafValues>0.220121 -0.091099</leafValues></_>
<_><internalNodes>0 -1 309 -1.114491e-01</internalNodes><leafValues>0.200376 -0.151158</leafValues></_>
<_><internalNodes>0 -1 310 4.171303e-03</internalNodes><leafValues>-0.076906 0.293246</leafValues></_>
<_><internalNodes>0 -1 311 -2.796811e-03</internalNodes><leafValues>0.115306 -0.276984</leafValues></_>
<_><internalNodes>0 -1 312 2.851523e-04</internalNodes><leafValues>-0.195149 0.120433</leafValues></_>
<_><internalNodes>0 -1 313 4.591258e-04</internalNodes><leafValues>-0.142753 0.159263</leafValues></_>
<_><internalNodes>0 -1 314 5.614410e-02</internalNodes><leafValues>0.032804 -0.575286</leafValues></_>
<_><internalNodes>0 -1 315 -2.913707e-03</internalNodes><leafValues>0.211357 -0.114757</leafValues></_>
<_><internalNodes>0 -1 316 -1.786445e-03</internalNodes><leafValues>0.201359 -0.105031</leafValues></_>
<_><internalNodes>0 -1 317 -5.202543e-03</internalNodes><leafValues>0.124645 -0.146563</leafValues></_>
<_><internalNodes>0 -1 318 1.120156e-02</internalNodes><leafValues>0.066988 -0.349289</leafValues></_>
<_><internalNodes>0 -1 319 -2.113268e-03</internalNodes><leafValues>0.231628 -0.072164</leafValues></_>
<_><internalNodes>0 -1 320 -7.425439e-04</internalNodes><leafValues>-0.252693 0.068337</leafValues></_>
<_><internalNodes>0 -1 321 -1.535691e-02</internalNodes><leafValues>-0.427034 0.051776</leafValues></_>
<_><internalNodes>0 -1 322 -1.596474e-02</internalNodes><leafValues>0.174553 -0.140846</leafValues></_>
<_><internalNodes>0 -1 323 -2.966417e-01</internalNodes><leafValues>0.553008 -0.035524</leafValues></_>
<_><internalNodes>0 -1 324 -4.028435e-03</internalNodes><leafValues>0.245402 -0.075928</leafValues></_>
<_><internalNodes>0 -1 325 1.283116e-02</internalNodes><leafValues>-0.033187 0.553278</leafValues></_>
<_><internalNodes>0 -1 326 1.757954e-01</internalNodes><leafValues>-0.027638 0.667568</leafValues></_>
<_><internalNodes>0 -1 327 7.182984e-03</internalNodes><leafValues>0.043115 -0.502691</leafValues></_>
<_><internalNodes>0 -1 328 1.058036e-02</internalNodes><leafValues>-0.055853 0.324955</leafValues></_>
<_><internalNodes>0 -1 329 -1.893929e-02</internalNodes><leafValues>-0.692454 0.028087</leafValues></_>
<_><internalNodes>0 -1 330 1.286096e-03</internalNodes><leafValues>-0.387086 0.051468</leafValues></_>
<_><internalNodes>0 -1 331 -1.125495e-02</internalNodes><leafValues>0.370517 -0.051007</leafValues></_>
<_><internalNodes>0 -1 332 5.682974e-03</internalNodes><leafValues>0.060805 -0.303634</leafValues></_>
<_><internalNodes>0 -1 333 -6.580153e-03</internalNodes><leafValues>0.345196 -0.055533</leafValues></_>
<_><internalNodes>0 -1 334 1.169890e-02</internalNodes><leafValues>0.042388 -0.493833</leafValues></_>
<_><internalNodes>0 -1 335 9.983961e-03</internalNodes><leafValues>0.059282 -0.267281</leafValues></_>
<_><internalNodes>0 -1 336 -8.665397e-02</internalNodes><leafValues>0.158081 -0.112874</leafValues></_>
<_><internalNodes>0 -1 337 -1.510290e-02</internalNodes><leafValues>0.318863 -0.052140</leafValues></_>
<_><internalNodes>0 -1 338 2.447737e-03</internalNodes><leafValues>0.050198 -0.329930</leafValues></_>
<_><internalNodes>0 -1 339 -1.917209e-03</internalNodes><leafValues>-0.306548 0.057112</leafValues></_>
<_><internalNodes>0 -1 340 2.312046e-02</internalNodes><leafValues>-0.212423 0.080723</leafValues></_>
<_><internalNodes>0 -1 341 1.089910e-02</internalNodes><leafValues>0.028170 -0.566639</leafValues></_>
<_><internalNodes>0 -1 342 -4.743218e-03</internalNodes><leafValues>0.330178 -0.055403</leafValues></_>
<_><internalNodes>0 -1 343 2.973522e-03</internalNodes><leafValues>-0.101468 0.147981</leafValues></_>
<_><internalNodes>0 -1 344 -1.686364e-01</internalNodes><leafValues>0.438195 -0.043793</leafValues></_>
<_><internalNodes>0 -1 345 -2.439933e-02</internalNodes><leafValues>-0.626528 0.025342</leafValues></_>
<_><internalNodes>0 -1 346 -4.932567e-03</internalNodes><leafValues>0.231269 -0.064275</leafValues></_>
<_><internalNodes>0 -1 347 -2.170445e-02</internalNodes><leafValues>0.119095 -0.128055</leafValues></_>
<_><internalNodes>0 -1 348 -9.683744e-03</internalNodes><leafValues>-0.465227 0.038127</leafValues></_>
<_><internalNodes>0 -1 349 -1.090948e-02</internalNodes><leafValues>-0.469033 0.035170</leafValues></_>
<_><internalNodes>0 -1 350 -4.661525e-02</internalNodes><leafValues>-0.546790 0.028524</leafValues></_>
<_><internalNodes>0 -1 351 -4.340334e-03</internalNodes><leafValues>0.254819 -0.060902</leafValues></_>
<_><internalNodes>0 -1 352 5.216017e-02</internalNodes><leafValues>-0.026150 0.584391</leafValues></_>
<_><internalNodes>0 -1 353 -4.684049e-02</internalNodes><leafValues>0.097020 -0.141042</leafValues></_>
<_><internalNodes>0 -1 354 -8.526936e-04</internalNodes><leafValues>-0.238640 0.068057</leafValues></_>
<_><internalNodes>0 -1 355 -3.939376e-03</internalNodes><leafValues>0.119641 -0.135455</leafValues></_>
<_><internalNodes>0 -1 356 -1.340094e-02</internalNodes><leafValues>-0.280263 0.042716</leafValues></_>
<_><internalNodes>0 -1 357 4.792770e-03</internalNodes><leafValues>-0.055945 0.213374</leafValues></_>
<_><internalNodes>0 -1 358 3.415330e-02</internalNodes><leafValues>0.051092 -0.255318</leafValues></_>
<_><internalNodes>0 -1 359 -1.560484e-02</internalNodes><leafValues>0.121843 -0.106852</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.765639</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 360 -1.064405e-01</internalNodes><leafValues>0.192546 -0.562408</leafValues></_>
<_><internalNodes>0 -1 361 -5.144277e-01</internalNodes><leafValues>0.266796 -0.366901</leafValues></_>
<_><internalNodes>0 -1 362 5.156877e-03</internalNodes><leafValues>-0.346317 0.188529</leafValues></_>
<_><internalNodes>0 -1 363 -7.890972e-03</internalNodes><leafValues>0.334504 -0.163355</leafValues></_>
<_><internalNodes>0 -1 364 -6.129419e-02</internalNodes><leafValues>0.294120 -0.175521</leafValues></_>
<_><internalNodes>0 -1 365 4.464417e-03</internalNodes><leafValues>-0.246164 0.179269</leafValues></_>
<_><internalNodes>0 -1 366 -3.773223e-01</internalNodes><leafValues>0.331171 -0.150987</leafValues></_>
<_><internalNodes>0 -1 367 -3.791605e-02</internalNodes><leafValues>0.115906 -0.341333</leafValues></_>
<_><internalNodes>0 -1 368 -3.099156e-02</internalNodes><leafValues>0.344925 -0.105765</leafValues></_>
<_><internalNodes>0 -1 369 2.567695e-03</internalNodes><leafValues>-0.155720 0.283493</leafValues></_>
<_><internalNodes>0 -1 370 4.117079e-04</internalNodes><leafValues>-0.370253 0.118619</leafValues></_>
<_><internalNodes>0 -1 371 -2.830551e-01</internalNodes><leafValues>0.421598 -0.101465</leafValues></_>
<_><internalNodes>0 -1 372 4.042819e-02</internalNodes><leafValues>-0.111236 0.319479</leafValues></_>
<_><internalNodes>0 -1 373 -2.384524e-03</internalNodes><leafValues>-0.271863 0.113647</leafValues></_>
<_><internalNodes>0 -1 374 5.395218e-04</internalNodes><leafValues>-0.209492 0.165186</leafValues></_>
<_><internalNodes>0 -1 375 -3.406135e-02</internalNodes><leafValues>0.132182 -0.196575</leafValues></_>
<_><internalNodes>0 -1 376 -4.498206e-01</internalNodes><leafValues>0.639612 -0.048814</leafValues></_>
<_><internalNodes>0 -1 377 -1.269109e-02</internalNodes><leafValues>-0.675733 0.049049</leafValues></_>
<_><internalNodes>0 -1 378 3.279647e-03</internalNodes><leafValues>-0.431637 0.067928</leafValues></_>
<_><internalNodes>0 -1 379 4.929035e-03</internalNodes><leafValues>-0.097812 0.241154</leafValues></_>
<_><internalNodes>0 -1 380 -5.114323e-03</internalNodes><leafValues>0.385070 -0.082050</leafValues></_>
<_><internalNodes>0 -1 381 5.219571e-02</internalNodes><leafValues>-0.042117 0.602026</leafValues></_>
<_><internalNodes>0 -1 382 -3.770663e-03</internalNodes><leafValues>0.230581 -0.096206</leafValues></_>
<_><internalNodes>0 -1 383 3.959194e-03</internalNodes><leafValues>-0.065704 0.329782</leafValues></_>
<_><internalNodes>0 -1 384 -1.457366e-02</internalNodes><leafValues>-0.640361 0.035563</leafValues></_>
<_><internalNodes>0 -1 385 -1.121845e-02</internalNodes><leafValues>-0.491726 0.047251</leafValues></_>
<_><internalNodes>0 -1 386 1.969580e-02</internalNodes><leafValues>-0.253115 0.078502</leafValues></_>
<_><internalNodes>0 -1 387 6.495807e-04</internalNodes><leafValues>-0.179059 0.118222</leafValues></_>
<_><internalNodes>0 -1 388 -6.882468e-03</internalNodes><leafValues>0.238580 -0.084652</leafValues></_>
<_><internalNodes>0 -1 389 4.487447e-03</internalNodes><leafValues>0.053776 -0.356398</leafValues></_>
<_><internalNodes>0 -1 390 2.141522e-03</internalNodes><leafValues>0.080111 -0.277647</leafValues></_>
<_><internalNodes>0 -1 391 -2.915034e-02</internalNodes><leafValues>0.135441 -0.124466</leafValues></_>
<_><internalNodes>0 -1 392 -2.991842e-02</internalNodes><leafValues>-0.474871 0.041033</leafValues></_>
<_><internalNodes>0 -1 393 2.908873e-03</internalNodes><leafValues>-0.086064 0.191778</leafValues></_>
<_><internalNodes>0 -1 394 -2.272517e-02</internalNodes><leafValues>0.323687 -0.067717</leafValues></_>
<_><internalNodes>0 -1 395 -9.932822e-03</internalNodes><leafValues>-0.537663 0.046436</leafValues></_>
<_><internalNodes>0 -1 396 1.671627e-02</internalNodes><leafValues>-0.049291 0.525216</leafValues></_>
<_><internalNodes>0 -1 397 -2.103690e-01</internalNodes><leafValues>0.094181 -0.183466</leafValues></_>
<_><internalNodes>0 -1 398 6.899920e-03</internalNodes><leafValues>0.038422 -0.522799</leafValues></_>
<_><internalNodes>0 -1 399 9.039830e-04</internalNodes><leafValues>-0.100329 0.184666</leafValues></_>
<_><internalNodes>0 -1 400 -8.511017e-04</internalNodes><leafValues>0.069320 -0.329013</leafValues></_>
<_><internalNodes>0 -1 401 3.541259e-03</internalNodes><leafValues>0.068461 -0.320241</leafValues></_>
<_><internalNodes>0 -1 402 -4.096111e-02</internalNodes><leafValues>0.573142 -0.033825</leafValues></_>
<_><internalNodes>0 -1 403 3.333001e-01</internalNodes><leafValues>-0.027341 0.733032</leafValues></_>
<_><internalNodes>0 -1 404 2.637936e-03</internalNodes><leafValues>0.080007 -0.190620</leafValues></_>
<_><internalNodes>0 -1 405 -3.760096e-03</internalNodes><leafValues>0.302559 -0.052054</leafValues></_>
<_><internalNodes>0 -1 406 2.313919e-03</internalNodes><leafValues>0.065986 -0.240472</leafValues></_>
<_><internalNodes>0 -1 407 9.198947e-02</internalNodes><leafValues>-0.040824 0.344618</leafValues></_>
<_><internalNodes>0 -1 408 1.472923e-02</internalNodes><leafValues>0.024908 -0.610955</leafValues></_>
<_><internalNodes>0 -1 409 2.159125e-02</internalNodes><leafValues>0.051833 -0.368361</leafValues></_>
<_><internalNodes>0 -1 410 -5.163784e-03</internalNodes><leafValues>0.124777 -0.135486</leafValues></_>
<_><internalNodes>0 -1 411 -6.022149e-03</internalNodes><leafValues>0.492077 -0.037417</leafValues></_>
<_><internalNodes>0 -1 412 -2.583274e-03</internalNodes><leafValues>0.220502 -0.065195</leafValues></_>
<_><internalNodes>0 -1 413 -2.905882e-02</internalNodes><leafValues>0.130943 -0.124107</leafValues></_>
<_><internalNodes>0 -1 414 -4.099459e-01</internalNodes><leafValues>0.651204 -0.028103</leafValues></_>
<_><internalNodes>0 -1 415 -3.275010e-02</internalNodes><leafValues>0.060114 -0.313890</leafValues></_>
<_><internalNodes>0 -1 416 -3.106897e-02</internalNodes><leafValues>0.193145 -0.075849</leafValues></_>
<_><internalNodes>0 -1 417 -1.120903e-02</internalNodes><leafValues>-0.400487 0.034338</leafValues></_>
<_><internalNodes>0 -1 418 6.688260e-02</internalNodes><leafValues>0.023505 -0.632069</leafValues></_>
<_><internalNodes>0 -1 419 1.834975e-02</internalNodes><leafValues>0.028206 -0.595883</leafValues></_>
<_><internalNodes>0 -1 420 5.459185e-02</internalNodes><leafValues>-0.064612 0.208029</leafValues></_>
<_><internalNodes>0 -1 421 2.558461e-03</internalNodes><leafValues>-0.184343 0.070260</leafValues></_>
<_><internalNodes>0 -1 422 2.021872e-03</internalNodes><leafValues>-0.067472 0.216916</leafValues></_>
<_><internalNodes>0 -1 423 -7.643437e-03</internalNodes><leafValues>0.347454 -0.043088</leafValues></_>
<_><internalNodes>0 -1 424 3.947022e-03</internalNodes><leafValues>-0.055430 0.205210</leafValues></_>
<_><internalNodes>0 -1 425 -3.559259e-03</internalNodes><leafValues>-0.306323 0.049161</leafValues></_>
<_><internalNodes>0 -1 426 -3.720475e-03</internalNodes><leafValues>0.161413 -0.078057</leafValues></_>
<_><internalNodes>0 -1 427 -8.159665e-02</internalNodes><leafValues>0.104734 -0.118259</leafValues></_>
<_><internalNodes>0 -1 428 1.456133e-02</internalNodes><leafValues>0.039122 -0.355323</leafValues></_>
<_><internalNodes>0 -1 429 -6.415222e-04</internalNodes><leafValues>0.212571 -0.062693</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.693881</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 430 -1.221117e-01</internalNodes><leafValues>0.181102 -0.586821</leafValues></_>
<_><internalNodes>0 -1 431 2.301667e-02</internalNodes><leafValues>-0.457870 0.139789</leafValues></_>
<_><internalNodes>0 -1 432 -3.293687e-02</internalNodes><leafValues>0.297932 -0.191399</leafValues></_>
<_><internalNodes>0 -1 433 -5.083074e-01</internalNodes><leafValues>0.231699 -0.212226</leafValues></_>
<_><internalNodes>0 -1 434 -6.370562e-02</internalNodes><leafValues>0.257694 -0.184323</leafValues></_>
<_><internalNodes>0 -1 435 -7.057989e-04</internalNodes><leafValues>0.244112 -0.156764</leafValues></_>
<_><internalNodes>0 -1 436 2.148755e-03</internalNodes><leafValues>-0.450356 0.084674</leafValues></_>
<_><internalNodes>0 -1 437 1.263331e-02</internalNodes><leafValues>-0.213882 0.195881</leafValues></_>
<_><internalNodes>0 -1 438 -2.766396e-01</internalNodes><leafValues>0.096546 -0.350363</leafValues></_>
<_><internalNodes>0 -1 439 -4.687727e-01</internalNodes><leafValues>0.643243 -0.047052</leafValues></_>
<_><internalNodes>0 -1 440 6.557165e-04</internalNodes><leafValues>-0.206467 0.194358</leafValues></_>
<_><internalNodes>0 -1 441 -3.155843e-02</internalNodes><leafValues>0.295863 -0.120968</leafValues></_>
<_><internalNodes>0 -1 442 -2.741932e-03</internalNodes><leafValues>0.222889 -0.116425</leafValues></_>
<_><internalNodes>0 -1 443 -1.441403e-02</internalNodes><leafValues>0.248573 -0.130077</leafValues></_>
<_><internalNodes>0 -1 444 -3.438001e-02</internalNodes><leafValues>0.316989 -0.097374</leafValues></_>
<_><internalNodes>0 -1 445 -2.668007e-02</internalNodes><leafValues>-0.573256 0.053653</leafValues></_>
<_><internalNodes>0 -1 446 -1.673983e-02</internalNodes><leafValues>-0.541906 0.051186</leafValues></_>
<_><internalNodes>0 -1 447 1.790377e-02</internalNodes><leafValues>0.048591 -0.491421</leafValues></_>
<_><internalNodes>0 -1 448 1.142588e-03</internalNodes><leafValues>0.107218 -0.208962</leafValues></_>
<_><internalNodes>0 -1 449 -1.936807e-01</internalNodes><leafValues>-0.641461 0.037001</leafValues></_>
<_><internalNodes>0 -1 450 1.181660e-02</internalNodes><leafValues>-0.397115 0.066909</leafValues></_>
<_><internalNodes>0 -1 451 4.876293e-04</internalNodes><leafValues>-0.203895 0.127965</leafValues></_>
<_><internalNodes>0 -1 452 -1.931078e-03</internalNodes><leafValues>0.196909 -0.110275</leafValues></_>
<_><internalNodes>0 -1 453 -3.469094e-02</internalNodes><leafValues>-0.507617 0.044244</leafValues></_>
<_><internalNodes>0 -1 454 -2.667244e-03</internalNodes><leafValues>0.175248 -0.108091</leafValues></_>
<_><internalNodes>0 -1 455 -1.331021e-01</internalNodes><leafValues>0.144691 -0.150770</leafValues></_>
<_><internalNodes>0 -1 456 2.182891e-02</internalNodes><leafValues>0.061961 -0.475751</leafValues></_>
<_><internalNodes>0 -1 457 -1.850812e-02</internalNodes><leafValues>0.299445 -0.078812</leafValues></_>
<_><internalNodes>0 -1 458 -6.313033e-02</internalNodes><leafValues>0.204896 -0.107114</leafValues></_>
<_><internalNodes>0 -1 459 -4.618203e-03</internalNodes><leafValues>0.361602 -0.060807</leafValues></_>
<_><internalNodes>0 -1 460 -4.052917e-03</internalNodes><leafValues>0.189069 -0.097876</leafValues></_>
<_><internalNodes>0 -1 461 -5.411192e-03</internalNodes><leafValues>0.306156 -0.089509</leafValues></_>
<_><internalNodes>0 -1 462 -6.762680e-03</internalNodes><leafValues>-0.292411 0.057374</leafValues></_>
<_><internalNodes>0 -1 463 2.931547e-02</internalNodes><leafValues>-0.052990 0.381505</leafValues></_>
<_><internalNodes>0 -1 464 -1.140823e-02</internalNodes><leafValues>-0.499540 0.041612</leafValues></_>
<_><internalNodes>0 -1 465 7.741338e-03</internalNodes><leafValues>0.043236 -0.483030</leafValues></_>
<_><internalNodes>0 -1 466 -3.099442e-02</internalNodes><leafValues>0.283760 -0.059655</leafValues></_>
<_><internalNodes>0 -1 467 -2.504823e-02</internalNodes><leafValues>-0.743029 0.026302</leafValues></_>
<_><internalNodes>0 -1 468 4.914419e-03</internalNodes><leafValues>0.053911 -0.297349</leafValues></_>
<_><internalNodes>0 -1 469 -1.868622e-01</internalNodes><leafValues>0.133125 -0.145807</leafValues></_>
<_><internalNodes>0 -1 470 1.642189e-02</internalNodes><leafValues>0.060796 -0.319129</leafValues></_>
<_><internalNodes>0 -1 471 -2.139147e-03</internalNodes><leafValues>-0.243865 0.062911</leafValues></_>
<_><internalNodes>0 -1 472 -8.239590e-04</internalNodes><leafValues>0.068400 -0.235257</leafValues></_>
<_><internalNodes>0 -1 473 2.736223e-03</internalNodes><leafValues>-0.098165 0.217082</leafValues></_>
<_><internalNodes>0 -1 474 6.985934e-03</internalNodes><leafValues>0.060115 -0.255447</leafValues></_>
<_><internalNodes>0 -1 475 -3.107299e-01</internalNodes><leafValues>0.715725 -0.027798</leafValues></_>
<_><internalNodes>0 -1 476 -3.093942e-03</internalNodes><leafValues>0.218667 -0.087412</leafValues></_>
<_><internalNodes>0 -1 477 -2.732948e-03</internalNodes><leafValues>0.236646 -0.092255</leafValues></_>
<_><internalNodes>0 -1 478 -4.738561e-03</internalNodes><leafValues>0.352845 -0.048100</leafValues></_>
<_><internalNodes>0 -1 479 -3.943651e-02</internalNodes><leafValues>-0.725804 0.024541</leafValues></_>
<_><internalNodes>0 -1 480 -3.666983e-03</internalNodes><leafValues>0.283307 -0.061628</leafValues></_>
<_><internalNodes>0 -1 481 -1.236608e-01</internalNodes><leafValues>-0.715206 0.021776</leafValues></_>
<_><internalNodes>0 -1 482 -3.036778e-02</internalNodes><leafValues>0.131675 -0.136416</leafValues></_>
<_><internalNodes>0 -1 483 3.573947e-03</internalNodes><leafValues>-0.257695 0.079083</leafValues></_>
<_><internalNodes>0 -1 484 5.030503e-02</internalNodes><leafValues>0.040209 -0.508971</leafValues></_>
<_><internalNodes>0 -1 485 3.101061e-03</internalNodes><leafValues>0.038656 -0.374937</leafValues></_>
<_><internalNodes>0 -1 486 0.000000e+00</internalNodes><leafValues>-0.163305 0.116546</leafValues></_>
<_><internalNodes>0 -1 487 -1.778300e-02</internalNodes><leafValues>-0.370992 0.049003</leafValues></_>
<_><internalNodes>0 -1 488 9.159643e-03</internalNodes><leafValues>-0.133381 0.112063</leafValues></_>
<_><internalNodes>0 -1 489 -9.888691e-02</internalNodes><leafValues>-0.568514 0.021376</leafValues></_>
<_><internalNodes>0 -1 490 -2.948912e-01</internalNodes><leafValues>0.446939 -0.027800</leafValues></_>
<_><internalNodes>0 -1 491 -4.624803e-03</internalNodes><leafValues>0.378409 -0.051828</leafValues></_>
<_><internalNodes>0 -1 492 1.792454e-02</internalNodes><leafValues>-0.031825 0.471183</leafValues></_>
<_><internalNodes>0 -1 493 -6.964864e-03</internalNodes><leafValues>-0.338595 0.036699</leafValues></_>
<_><internalNodes>0 -1 494 -2.255083e-02</internalNodes><leafValues>-0.437135 0.032871</leafValues></_>
<_><internalNodes>0 -1 495 8.976081e-03</internalNodes><leafValues>-0.072928 0.230832</leafValues></_>
<_><internalNodes>0 -1 496 -7.270717e-03</internalNodes><leafValues>-0.320524 0.041856</leafValues></_>
<_><internalNodes>0 -1 497 1.859488e-02</internalNodes><leafValues>0.047539 -0.272880</leafValues></_>
<_><internalNodes>0 -1 498 -1.548157e-03</internalNodes><leafValues>0.071049 -0.176809</leafValues></_>
<_><internalNodes>0 -1 499 -1.435160e-01</internalNodes><leafValues>-0.479607 0.032961</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.680539</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 500 -1.082132e-01</internalNodes><leafValues>0.152226 -0.625623</leafValues></_>
<_><internalNodes>0 -1 501 -7.768264e-02</internalNodes><leafValues>0.243629 -0.242884</leafValues></_>
<_><internalNodes>0 -1 502 -7.760132e-01</internalNodes><leafValues>0.246042 -0.218245</leafValues></_>
<_><internalNodes>0 -1 503 3.472985e-03</internalNodes><leafValues>-0.217399 0.275123</leafValues></_>
<_><internalNodes>0 -1 504 9.807248e-04</internalNodes><leafValues>-0.208663 0.210006</leafValues></_>
<_><internalNodes>0 -1 505 1.118958e-01</internalNodes><leafValues>-0.323014 0.154662</leafValues></_>
<_><internalNodes>0 -1 506 -4.161377e-02</internalNodes><leafValues>0.381739 -0.100868</leafValues></_>
<_><internalNodes>0 -1 507 1.947811e-03</internalNodes><leafValues>-0.257859 0.133896</leafValues></_>
<_><internalNodes>0 -1 508 -1.501543e-02</internalNodes><leafValues>0.330486 -0.091339</leafValues></_>
<_><internalNodes>0 -1 509 -8.282773e-03</internalNodes><leafValues>0.165911 -0.170407</leafValues></_>
<_><internalNodes>0 -1 510 -9.268978e-03</internalNodes><leafValues>0.188578 -0.170029</leafValues></_>
<_><internalNodes>0 -1 511 -4.792192e-04</internalNodes><leafValues>-0.514687 0.062789</leafValues></_>
<_><internalNodes>0 -1 512 -1.983089e-02</internalNodes><leafValues>0.121915 -0.268773</leafValues></_>
<_><internalNodes>0 -1 513 -3.646152e-03</internalNodes><leafValues>0.370390 -0.099752</leafValues></_>
<_><internalNodes>0 -1 514 2.067243e-03</internalNodes><leafValues>-0.090601 0.274480</leafValues></_>
<_><internalNodes>0 -1 515 9.138083e-03</internalNodes><leafValues>-0.116905 0.234042</leafValues></_>
<_><internalNodes>0 -1 516 -1.136554e-02</internalNodes><leafValues>0.089703 -0.249174</leafValues></_>
<_><internalNodes>0 -1 517 4.536127e-02</internalNodes><leafValues>-0.048029 0.558655</leafValues></_>
<_><internalNodes>0 -1 518 -9.550467e-03</internalNodes><leafValues>-0.450507 0.059011</leafValues></_>
<_><internalNodes>0 -1 519 -4.896469e-03</internalNodes><leafValues>0.323944 -0.082128</leafValues></_>
<_><internalNodes>0 -1 520 -3.490605e-01</internalNodes><leafValues>0.333954 -0.083574</leafValues></_>
<_><internalNodes>0 -1 521 -4.731648e-02</internalNodes><leafValues>0.230796 -0.109014</leafValues></_>
<_><internalNodes>0 -1 522 1.289676e-02</internalNodes><leafValues>-0.073539 0.279073</leafValues></_>
<_><internalNodes>0 -1 523 9.026825e-03</internalNodes><leafValues>0.050103 -0.464436</leafValues></_>
<_><internalNodes>0 -1 524 2.935737e-02</internalNodes><leafValues>-0.074184 0.302067</leafValues></_>
<_><internalNodes>0 -1 525 -4.027423e-03</internalNodes><leafValues>0.312945 -0.080516</leafValues></_>
<_><internalNodes>0 -1 526 6.236194e-02</internalNodes><leafValues>-0.079116 0.268845</leafValues></_>
<_><internalNodes>0 -1 527 9.713272e-03</internalNodes><leafValues>-0.401444 0.059952</leafValues></_>
<_><internalNodes>0 -1 528 1.044153e-02</internalNodes><leafValues>0.042007 -0.520535</leafValues></_>
<_><internalNodes>0 -1 529 4.041520e-02</internalNodes><leafValues>0.102151 -0.198133</leafValues></_>
<_><internalNodes>0 -1 530 2.420333e-02</internalNodes><leafValues>-0.395146 0.061925</leafValues></_>
<_><internalNodes>0 -1 531 -1.254116e-01</internalNodes><leafValues>0.181733 -0.113719</leafValues></_>
<_><internalNodes>0 -1 532 5.999433e-03</internalNodes><leafValues>0.063244 -0.348800</leafValues></_>
<_><internalNodes>0 -1 533 -3.555474e-03</internalNodes><leafValues>0.272623 -0.071524</leafValues></_>
<_><internalNodes>0 -1 534 -7.814898e-04</internalNodes><leafValues>-0.239894 0.091766</leafValues></_>
<_><internalNodes>0 -1 535 -1.778560e-03</internalNodes><leafValues>0.094008 -0.265354</leafValues></_>
<_><internalNodes>0 -1 536 -1.170253e-03</internalNodes><leafValues>0.150046 -0.112487</leafValues></_>
<_><internalNodes>0 -1 537 -2.242159e-02</internalNodes><leafValues>-0.331337 0.047372</leafValues></_>
<_><internalNodes>0 -1 538 1.955935e-02</internalNodes><leafValues>0.029686 -0.590517</leafValues></_>
<_><internalNodes>0 -1 539 -3.464920e-03</internalNodes><leafValues>0.254312 -0.077111</leafValues></_>
<_><internalNodes>0 -1 540 -2.765654e-02</internalNodes><leafValues>0.407462 -0.045226</leafValues></_>
<_><internalNodes>0 -1 541 2.577538e-03</internalNodes><leafValues>-0.091242 0.217196</leafValues></_>
<_><internalNodes>0 -1 542 -1.067318e-02</internalNodes><leafValues>-0.564462 0.031447</leafValues></_>
<_><internalNodes>0 -1 543 -1.843640e-03</internalNodes><leafValues>0.181203 -0.091616</leafValues></_>
<_><internalNodes>0 -1 544 0.000000e+00</internalNodes><leafValues>0.143654 -0.156002</leafValues></_>
<_><internalNodes>0 -1 545 -1.821903e-02</internalNodes><leafValues>-0.448428 0.046203</leafValues></_>
<_><internalNodes>0 -1 546 -1.413672e-03</internalNodes><leafValues>0.152456 -0.111691</leafValues></_>
<_><internalNodes>0 -1 547 2.379450e-02</internalNodes><leafValues>0.027116 -0.701294</leafValues></_>
<_><internalNodes>0 -1 548 2.787901e-03</internalNodes><leafValues>0.054207 -0.285647</leafValues></_>
<_><internalNodes>0 -1 549 3.847547e-03</internalNodes><leafValues>-0.121203 0.141550</leafValues></_>
<_><internalNodes>0 -1 550 -3.790327e-03</internalNodes><leafValues>-0.266136 0.052007</leafValues></_>
<_><internalNodes>0 -1 551 -1.168520e-02</internalNodes><leafValues>0.069632 -0.238947</leafValues></_>
<_><internalNodes>0 -1 552 8.576553e-03</internalNodes><leafValues>-0.051309 0.399662</leafValues></_>
<_><internalNodes>0 -1 553 3.648158e-03</internalNodes><leafValues>-0.276255 0.061037</leafValues></_>
<_><internalNodes>0 -1 554 -3.405838e-03</internalNodes><leafValues>0.128492 -0.110213</leafValues></_>
<_><internalNodes>0 -1 555 5.291420e-02</internalNodes><leafValues>0.041003 -0.398101</leafValues></_>
<_><internalNodes>0 -1 556 -2.041605e-02</internalNodes><leafValues>-0.418223 0.036295</leafValues></_>
<_><internalNodes>0 -1 557 -2.066009e-02</internalNodes><leafValues>0.204513 -0.081536</leafValues></_>
<_><internalNodes>0 -1 558 1.984798e-03</internalNodes><leafValues>-0.154617 0.090831</leafValues></_>
<_><internalNodes>0 -1 559 -5.581244e-03</internalNodes><leafValues>-0.462479 0.034595</leafValues></_>
<_><internalNodes>0 -1 560 -4.263304e-03</internalNodes><leafValues>0.270055 -0.068227</leafValues></_>
<_><internalNodes>0 -1 561 -4.233732e-03</internalNodes><leafValues>0.357348 -0.034588</leafValues></_>
<_><internalNodes>0 -1 562 -7.889303e-03</internalNodes><leafValues>-0.322416 0.043641</leafValues></_>
<_><internalNodes>0 -1 563 -9.118935e-03</internalNodes><leafValues>0.045341 -0.332456</leafValues></_>
<_><internalNodes>0 -1 564 -2.717353e-03</internalNodes><leafValues>0.248128 -0.062665</leafValues></_>
<_><internalNodes>0 -1 565 -2.301223e-01</internalNodes><leafValues>-0.609834 0.023066</leafValues></_>
<_><internalNodes>0 -1 566 6.288255e-03</internalNodes><leafValues>-0.074779 0.210958</leafValues></_>
<_><internalNodes>0 -1 567 -2.562447e-01</internalNodes><leafValues>0.515836 -0.031045</leafValues></_>
<_><internalNodes>0 -1 568 1.327590e-02</internalNodes><leafValues>0.028442 -0.580378</leafValues></_>
<_><internalNodes>0 -1 569 -2.043417e-03</internalNodes><leafValues>-0.213749 0.100880</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.711959</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 570 -4.630265e-02</internalNodes><leafValues>0.194274 -0.409802</leafValues></_>
<_><internalNodes>0 -1 571 6.230075e-03</internalNodes><leafValues>-0.122790 0.467644</leafValues></_>
<_><internalNodes>0 -1 572 1.085951e-01</internalNodes><leafValues>-0.250092 0.182500</leafValues></_>
<_><internalNodes>0 -1 573 1.857347e-02</internalNodes><leafValues>-0.210985 0.251513</leafValues></_>
<_><internalNodes>0 -1 574 -4.869079e-02</internalNodes><leafValues>0.308530 -0.130432</leafValues></_>
<_><internalNodes>0 -1 575 -4.704490e-03</internalNodes><leafValues>0.220951 -0.208964</leafValues></_>
<_><internalNodes>0 -1 576 -4.173932e-04</internalNodes><leafValues>0.186936 -0.210271</leafValues></_>
<_><internalNodes>0 -1 577 -3.488670e-01</internalNodes><leafValues>0.179144 -0.212678</leafValues></_>
<_><internalNodes>0 -1 578 -1.071338e-02</internalNodes><leafValues>0.313332 -0.110991</leafValues></_>
<_><internalNodes>0 -1 579 1.708806e-02</internalNodes><leafValues>-0.368048 0.086193</leafValues></_>
<_><internalNodes>0 -1 580 2.577090e-03</internalNodes><leafValues>-0.406289 0.088168</leafValues></_>
<_><internalNodes>0 -1 581 0.000000e+00</internalNodes><leafValues>-0.227481 0.114525</leafValues></_>
<_><internalNodes>0 -1 582 -3.276744e-03</internalNodes><leafValues>0.268127 -0.106054</leafValues></_>
<_><internalNodes>0 -1 583 8.350591e-03</internalNodes><leafValues>0.077121 -0.360243</leafValues></_>
<_><internalNodes>0 -1 584 -7.454785e-03</internalNodes><leafValues>-0.269616 0.094455</leafValues></_>
<_><internalNodes>0 -1 585 -4.020191e-02</internalNodes><leafValues>0.502744 -0.055715</leafValues></_>
<_><internalNodes>0 -1 586 3.239026e-03</internalNodes><leafValues>-0.071260 0.359834</leafValues></_>
<_><internalNodes>0 -1 587 7.255472e-03</internalNodes><leafValues>-0.287412 0.086535</leafValues></_>
<_><internalNodes>0 -1 588 7.826843e-03</internalNodes><leafValues>-0.082728 0.285177</leafValues></_>
<_><internalNodes>0 -1 589 -5.296937e-02</internalNodes><leafValues>-0.478441 0.047789</leafValues></_>
<_><internalNodes>0 -1 590 -4.540277e-03</internalNodes><leafValues>0.411142 -0.054702</leafValues></_>
<_><internalNodes>0 -1 591 -1.026922e-02</internalNodes><leafValues>0.256425 -0.086452</leafValues></_>
<_><internalNodes>0 -1 592 -8.857044e-03</internalNodes><leafValues>0.067538 -0.337749</leafValues></_>
<_><internalNodes>0 -1 593 -4.561387e-03</internalNodes><leafValues>-0.438968 0.060698</leafValues></_>
<_><internalNodes>0 -1 594 -1.268263e-02</internalNodes><leafValues>-0.691979 0.031738</leafValues></_>
<_><internalNodes>0 -1 595 0.000000e+00</internalNodes><leafValues>-0.148368 0.149993</leafValues></_>
<_><internalNodes>0 -1 596 9.667492e-03</internalNodes><leafValues>0.060880 -0.422104</leafValues></_>
<_><internalNodes>0 -1 597 6.702999e-03</internalNodes><leafValues>0.066612 -0.347899</leafValues></_>
<_><internalNodes>0 -1 598 2.930662e-01</internalNodes><leafValues>0.061783 -0.339931</leafValues></_>
<_><internalNodes>0 -1 599 -1.256092e-02</internalNodes><leafValues>0.221469 -0.079575</leafValues></_>
<_><internalNodes>0 -1 600 -1.775850e-02</internalNodes><leafValues>0.109517 -0.160243</leafValues></_>
<_><internalNodes>0 -1 601 8.204184e-03</internalNodes><leafValues>0.059910 -0.352295</leafValues></_>
<_><internalNodes>0 -1 602 -4.304071e-02</internalNodes><leafValues>-0.614900 0.030543</leafValues></_>
<_><internalNodes>0 -1 603 -2.429209e-02</internalNodes><leafValues>0.188369 -0.088136</leafValues></_>
<_><internalNodes>0 -1 604 4.101643e-02</internalNodes><leafValues>0.040274 -0.447973</leafValues></_>
<_><internalNodes>0 -1 605 -9.664521e-04</internalNodes><leafValues>0.196038 -0.087054</leafValues></_>
<_><internalNodes>0 -1 606 2.695591e-02</internalNodes><leafValues>-0.289115 0.064635</leafValues></_>
<_><internalNodes>0 -1 607 -7.635866e-03</internalNodes><leafValues>-0.602070 0.033950</leafValues></_>
<_><internalNodes>0 -1 608 1.920252e-02</internalNodes><leafValues>0.036012 -0.398991</leafValues></_>
<_><internalNodes>0 -1 609 1.718646e-02</internalNodes><leafValues>-0.051475 0.416543</leafValues></_>
<_><internalNodes>0 -1 610 8.814726e-04</internalNodes><leafValues>-0.109466 0.144548</leafValues></_>
<_><internalNodes>0 -1 611 3.526768e-03</internalNodes><leafValues>0.075841 -0.219080</leafValues></_>
<_><internalNodes>0 -1 612 6.231811e-03</internalNodes><leafValues>0.071135 -0.255508</leafValues></_>
<_><internalNodes>0 -1 613 -3.190853e-03</internalNodes><leafValues>0.277799 -0.060276</leafValues></_>
<_><internalNodes>0 -1 614 -1.683164e-02</internalNodes><leafValues>0.131125 -0.134907</leafValues></_>
<_><internalNodes>0 -1 615 -3.530210e-02</internalNodes><leafValues>0.201383 -0.075940</leafValues></_>
<_><internalNodes>0 -1 616 -1.313813e-01</internalNodes><leafValues>-0.755986 0.021269</leafValues></_>
<_><internalNodes>0 -1 617 6.140256e-02</internalNodes><leafValues>-0.033154 0.474212</leafValues></_>
<_><internalNodes>0 -1 618 6.229859e-04</internalNodes><leafValues>-0.157591 0.136283</leafValues></_>
<_><internalNodes>0 -1 619 -1.598068e-02</internalNodes><leafValues>0.095412 -0.183948</leafValues></_>
<_><internalNodes>0 -1 620 -1.295275e-02</internalNodes><leafValues>-0.381589 0.035165</leafValues></_>
<_><internalNodes>0 -1 621 -9.916982e-03</internalNodes><leafValues>0.045479 -0.252477</leafValues></_>
<_><internalNodes>0 -1 622 2.953615e-03</internalNodes><leafValues>-0.315196 0.041947</leafValues></_>
<_><internalNodes>0 -1 623 -8.253947e-03</internalNodes><leafValues>-0.192918 0.066665</leafValues></_>
<_><internalNodes>0 -1 624 2.591589e-03</internalNodes><leafValues>-0.093505 0.170227</leafValues></_>
<_><internalNodes>0 -1 625 -2.094406e-02</internalNodes><leafValues>0.288681 -0.052427</leafValues></_>
<_><internalNodes>0 -1 626 -1.740754e-02</internalNodes><leafValues>0.233431 -0.055686</leafValues></_>
<_><internalNodes>0 -1 627 -3.358387e-03</internalNodes><leafValues>0.212609 -0.063695</leafValues></_>
<_><internalNodes>0 -1 628 9.136322e-03</internalNodes><leafValues>0.054732 -0.340143</leafValues></_>
<_><internalNodes>0 -1 629 1.779088e-03</internalNodes><leafValues>-0.080536 0.127360</leafValues></_>
<_><internalNodes>0 -1 630 1.379616e-02</internalNodes><leafValues>0.060187 -0.280870</leafValues></_>
<_><internalNodes>0 -1 631 -3.681349e-01</internalNodes><leafValues>0.375723 -0.031904</leafValues></_>
<_><internalNodes>0 -1 632 1.475702e-03</internalNodes><leafValues>-0.070811 0.236814</leafValues></_>
<_><internalNodes>0 -1 633 -5.100743e-02</internalNodes><leafValues>0.094807 -0.136240</leafValues></_>
<_><internalNodes>0 -1 634 -6.721994e-03</internalNodes><leafValues>-0.397832 0.034495</leafValues></_>
<_><internalNodes>0 -1 635 -1.572780e-03</internalNodes><leafValues>-0.162413 0.072152</leafValues></_>
<_><internalNodes>0 -1 636 1.289694e-02</internalNodes><leafValues>0.035721 -0.406632</leafValues></_>
<_><internalNodes>0 -1 637 -2.609560e-02</internalNodes><leafValues>-0.334320 0.045751</leafValues></_>
<_><internalNodes>0 -1 638 2.999587e-02</internalNodes><leafValues>-0.018047 0.696698</leafValues></_>
<_><internalNodes>0 -1 639 1.926960e-02</internalNodes><leafValues>0.020128 -0.575151</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.744431</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 640 -2.138002e-02</internalNodes><leafValues>0.168087 -0.437377</leafValues></_>
<_><internalNodes>0 -1 641 -2.789610e-02</internalNodes><leafValues>0.169130 -0.337396</leafValues></_>
<_><internalNodes>0 -1 642 -2.958294e-02</internalNodes><leafValues>0.305358 -0.147512</leafValues></_>
<_><internalNodes>0 -1 643 5.441283e-02</internalNodes><leafValues>-0.475549 0.101474</leafValues></_>
<_><internalNodes>0 -1 644 7.155328e-04</internalNodes><leafValues>-0.196128 0.199287</leafValues></_>
<_><internalNodes>0 -1 645 1.556207e-04</internalNodes><leafValues>0.165728 -0.226416</leafValues></_>
<_><internalNodes>0 -1 646 2.521320e-02</internalNodes><leafValues>-0.264681 0.107810</leafValues></_>
<_><internalNodes>0 -1 647 2.409523e-02</internalNodes><leafValues>-0.408010 0.071148</leafValues></_>
<_><internalNodes>0 -1 648 -1.083357e-02</internalNodes><leafValues>0.258435 -0.120319</leafValues></_>
<_><internalNodes>0 -1 649 -7.925695e-02</internalNodes><leafValues>0.228973 -0.149873</leafValues></_>
<_><internalNodes>0 -1 650 -4.078510e-03</internalNodes><leafValues>0.268312 -0.137220</leafValues></_>
<_><internalNodes>0 -1 651 -2.350208e-01</internalNodes><leafValues>0.147861 -0.181282</leafValues></_>
<_><internalNodes>0 -1 652 -9.449194e-02</internalNodes><leafValues>0.065240 -0.341514</leafValues></_>
<_><internalNodes>0 -1 653 -4.251439e-02</internalNodes><leafValues>-0.353737 0.071827</leafValues></_>
<_><internalNodes>0 -1 654 -7.738063e-03</internalNodes><leafValues>-0.367642 0.068582</leafValues></_>
<_><internalNodes>0 -1 655 -4.639063e-02</internalNodes><leafValues>0.312612 -0.069812</leafValues></_>
<_><internalNodes>0 -1 656 9.763154e-03</internalNodes><leafValues>0.054491 -0.430613</leafValues></_>
<_><internalNodes>0 -1 657 1.066064e-02</internalNodes><leafValues>-0.093820 0.257097</leafValues></_>
<_><internalNodes>0 -1 658 5.355505e-04</internalNodes><leafValues>-0.185175 0.109956</leafValues></_>
<_><internalNodes>0 -1 659 -1.037983e-02</internalNodes><leafValues>-0.514447 0.040119</leafValues></_>
<_><internalNodes>0 -1 660 -2.371743e-02</internalNodes><leafValues>0.337094 -0.067209</leafValues></_>
<_><internalNodes>0 -1 661 4.323122e-03</internalNodes><leafValues>-0.068490 0.361231</leafValues></_>
<_><internalNodes>0 -1 662 2.585148e-02</internalNodes><leafValues>0.040861 -0.474856</leafValues></_>
<_><internalNodes>0 -1 663 2.420516e-03</internalNodes><leafValues>-0.067017 0.294115</leafValues></_>
<_><internalNodes>0 -1 664 -9.445801e-03</internalNodes><leafValues>-0.384785 0.048638</leafValues></_>
<_><internalNodes>0 -1 665 -1.491197e-02</internalNodes><leafValues>-0.420545 0.049305</leafValues></_>
<_><internalNodes>0 -1 666 2.630667e-02</internalNodes><leafValues>0.025686 -0.638440</leafValues></_>
<_><internalNodes>0 -1 667 5.986458e-02</internalNodes><leafValues>0.029542 -0.581949</leafValues></_>
<_><internalNodes>0 -1 668 8.401657e-04</internalNodes><leafValues>-0.199874 0.089469</leafValues></_>
<_><internalNodes>0 -1 669 2.734780e-01</internalNodes><leafValues>-0.056177 0.400042</leafValues></_>
<_><internalNodes>0 -1 670 2.184417e-02</internalNodes><leafValues>-0.058613 0.291076</leafValues></_>
<_><internalNodes>0 -1 671 1.898416e-02</internalNodes><leafValues>-0.085601 0.195747</leafValues></_>
<_><internalNodes>0 -1 672 7.229848e-04</internalNodes><leafValues>-0.174140 0.097358</leafValues></_>
<_><internalNodes>0 -1 673 3.129172e-02</internalNodes><leafValues>0.048245 -0.311172</leafValues></_>
<_><internalNodes>0 -1 674 -1.825720e-02</internalNodes><leafValues>0.298091 -0.092988</leafValues></_>
<_><internalNodes>0 -1 675 -5.607838e-03</internalNodes><leafValues>-0.498920 0.046447</leafValues></_>
<_><internalNodes>0 -1 676 -1.898695e-02</internalNodes><leafValues>-0.686292 0.027400</leafValues></_>
<_><internalNodes>0 -1 677 -5.592534e-02</internalNodes><leafValues>0.423193 -0.043220</leafValues></_>
<_><internalNodes>0 -1 678 -2.625943e-02</internalNodes><leafValues>-0.485392 0.036206</leafValues></_>
<_><internalNodes>0 -1 679 -3.235477e-03</internalNodes><leafValues>0.188913 -0.083695</leafValues></_>
<_><internalNodes>0 -1 680 3.149354e-03</internalNodes><leafValues>-0.086035 0.211635</leafValues></_>
<_><internalNodes>0 -1 681 5.889326e-03</internalNodes><leafValues>0.044594 -0.342800</leafValues></_>
<_><internalNodes>0 -1 682 -6.678480e-02</internalNodes><leafValues>0.626091 -0.025370</leafValues></_>
<_><internalNodes>0 -1 683 -8.179687e-03</internalNodes><leafValues>0.324479 -0.039046</leafValues></_>
<_><internalNodes>0 -1 684 2.045365e-03</internalNodes><leafValues>-0.329995 0.047178</leafValues></_>
<_><internalNodes>0 -1 685 -1.134826e-01</internalNodes><leafValues>0.077713 -0.214533</leafValues></_>
<_><internalNodes>0 -1 686 -1.358476e-02</internalNodes><leafValues>0.064685 -0.286250</leafValues></_>
<_><internalNodes>0 -1 687 -3.382774e-02</internalNodes><leafValues>-0.518779 0.027688</leafValues></_>
<_><internalNodes>0 -1 688 7.292394e-03</internalNodes><leafValues>-0.074141 0.282467</leafValues></_>
<_><internalNodes>0 -1 689 1.192338e-02</internalNodes><leafValues>0.057286 -0.239974</leafValues></_>
<_><internalNodes>0 -1 690 4.190202e-03</internalNodes><leafValues>-0.075408 0.205299</leafValues></_>
<_><internalNodes>0 -1 691 -1.116822e-03</internalNodes><leafValues>0.164376 -0.079193</leafValues></_>
<_><internalNodes>0 -1 692 -4.786467e-03</internalNodes><leafValues>0.224219 -0.050649</leafValues></_>
<_><internalNodes>0 -1 693 -1.535806e-02</internalNodes><leafValues>-0.344596 0.040660</leafValues></_>
<_><internalNodes>0 -1 694 1.598762e-02</internalNodes><leafValues>0.023592 -0.539188</leafValues></_>
<_><internalNodes>0 -1 695 -1.430357e-02</internalNodes><leafValues>0.102328 -0.134099</leafValues></_>
<_><internalNodes>0 -1 696 -1.827857e-01</internalNodes><leafValues>-0.462236 0.027030</leafValues></_>
<_><internalNodes>0 -1 697 7.237231e-03</internalNodes><leafValues>0.046356 -0.246336</leafValues></_>
<_><internalNodes>0 -1 698 -1.363677e-02</internalNodes><leafValues>0.214756 -0.068967</leafValues></_>
<_><internalNodes>0 -1 699 2.705919e-03</internalNodes><leafValues>-0.038165 0.339258</leafValues></_>
<_><internalNodes>0 -1 700 -2.583282e-03</internalNodes><leafValues>-0.585059 0.024511</leafValues></_>
<_><internalNodes>0 -1 701 1.732208e-02</internalNodes><leafValues>0.195316 -0.066365</leafValues></_>
<_><internalNodes>0 -1 702 6.711580e-03</internalNodes><leafValues>0.021045 -0.609877</leafValues></_>
<_><internalNodes>0 -1 703 8.456178e-03</internalNodes><leafValues>-0.036533 0.356458</leafValues></_>
<_><internalNodes>0 -1 704 -1.774601e-01</internalNodes><leafValues>0.156141 -0.078796</leafValues></_>
<_><internalNodes>0 -1 705 -2.776789e-02</internalNodes><leafValues>0.050545 -0.270126</leafValues></_>
<_><internalNodes>0 -1 706 5.810975e-02</internalNodes><leafValues>-0.021401 0.478296</leafValues></_>
<_><internalNodes>0 -1 707 -8.336947e-03</internalNodes><leafValues>-0.400659 0.033079</leafValues></_>
<_><internalNodes>0 -1 708 2.845585e-03</internalNodes><leafValues>-0.093048 0.129131</leafValues></_>
<_><internalNodes>0 -1 709 -4.508625e-03</internalNodes><leafValues>0.197981 -0.063696</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>0 4 18 12 -1.</_><_>6 8 6 4 9.</_></rects></_>
<_><rects><_>5 13 10 4 -1.</_><_>5 15 10 2 2.</_></rects></_>
<_><rects><_>12 0 6 15 -1.</_><_>14 5 2 5 9.</_></rects></_>
<_><rects><_>4 7 15 12 -1.</_><_>9 7 5 12 3.</_></rects></_>
<_><rects><_>8 1 6 9 -1.</_><_>8 4 6 3 3.</_></rects></_>
<_><rects><_>0 11 6 4 -1.</_><_>2 11 2 4 3.</_></rects></_>
<_><rects><_>18 7 2 5 -1.</_><_>19 7 1 5 2.</_></rects></_>
<_><rects><_>5 2 10 8 -1.</_><_>5 6 10 4 2.</_></rects></_>
<_><rects><_>7 2 4 4 -1.</_><_>9 2 2 4 2.</_></rects></_>
<_><rects><_>2 0 15 18 -1.</_><_>7 6 5 6 9.</_></rects></_>
<_><rects><_>0 8 6 2 -1.</_><_>2 8 2 2 3.</_></rects></_>
<_><rects><_>10 11 3 8 -1.</_><_>10 15 3 4 2.</_></rects></_>
<_><rects><_>1 6 18 10 -1.</_><_>7 6 6 10 3.</_></rects></_>
<_><rects><_>5 1 5 6 -1.</_><_>5 4 5 3 2.</_></rects></_>
<_><rects><_>12 5 6 8 -1.</_><_>14 5 2 8 3.</_></rects></_>
<_><rects><_>4 8 1 8 -1.</_><_>4 12 1 4 2.</_></rects></_>
<_><rects><_>0 9 6 8 -1.</_><_>2 9 2 8 3.</_></rects></_>
<_><rects><_>7 2 6 18 -1.</_><_>7 8 6 6 3.</_></rects></_>
<_><rects><_>15 8 5 2 -1.</_><_>15 9 5 1 2.</_></rects></_>
<_><rects><_>0 2 16 3 -1.</_><_>0 3 16 1 3.</_></rects></_>
<_><rects><_>4 2 4 3 -1.</_><_>4 3 4 1 3.</_></rects></_>
<_><rects><_>14 9 6 3 -1.</_><_>16 9 2 3 3.</_></rects></_>
<_><rects><_>15 3 2 15 -1.</_><_>15 8 2 5 3.</_></rects></_>
<_><rects><_>6 3 9 15 -1.</_><_>9 8 3 5 9.</_></rects></_>
<_><rects><_>14 12 6 5 -1.</_><_>16 12 2 5 3.</_></rects></_>
<_><rects><_>3 4 3 12 -1.</_><_>4 4 1 12 3.</_></rects></_>
<_><rects><_>6 1 10 3 -1.</_><_>6 2 10 1 3.</_></rects></_>
<_><rects><_>4 1 8 3 -1.</_><_>4 2 8 1 3.</_></rects></_>
<_><rects><_>5 2 10 10 -1.</_><_>5 7 10 5 2.</_></rects></_>
<_><rects><_>18 12 2 5 -1.</_><_>19 12 1 5 2.</_></rects></_>
<_><rects><_>8 15 5 3 -1.</_><_>8 16 5 1 3.</_></rects></_>
<_><rects><_>4 6 4 8 -1.</_><_>4 10 4 4 2.</_></rects></_>
<_><rects><_>11 18 6 2 -1.</_><_>13 18 2 2 3.</_></rects></_>
<_><rects><_>4 1 8 3 -1.</_><_>4 2 8 1 3.</_></rects></_>
<_><rects><_>10 2 8 12 -1.</_><_>10 6 8 4 3.</_></rects></_>
<_><rects><_>0 5 15 10 -1.</_><_>5 5 5 10 3.</_></rects></_>
<_><rects><_>1 8 2 8 -1.</_><_>2 8 1 8 2.</_></rects></_>
<_><rects><_>1 0 12 5 -1.</_><_>5 0 4 5 3.</_></rects></_>
<_><rects><_>7 0 12 4 -1.</_><_>11 0 4 4 3.</_></rects></_>
<_><rects><_>7 17 9 3 -1.</_><_>10 17 3 3 3.</_></rects></_>
<_><rects><_>1 1 6 5 -1.</_><_>4 1 3 5 2.</_></rects></_>
<_><rects><_>9 5 3 5 -1.</_><_>10 5 1 5 3.</_></rects></_>
<_><rects><_>7 8 6 12 -1.</_><_>7 14 6 6 2.</_></rects></_>
<_><rects><_>3 11 15 6 -1.</_><_>8 11 5 6 3.</_></rects></_>
<_><rects><_>6 3 8 4 -1.</_><_>6 5 8 2 2.</_></rects></_>
<_><rects><_>1 9 3 4 -1.</_><_>2 9 1 4 3.</_></rects></_>
<_><rects><_>13 5 3 8 -1.</_><_>14 5 1 8 3.</_></rects></_>
<_><rects><_>12 0 4 18 -1.</_><_>12 6 4 6 3.</_></rects></_>
<_><rects><_>16 0 3 16 -1.</_><_>17 0 1 16 3.</_></rects></_>
<_><rects><_>9 1 2 6 -1.</_><_>9 3 2 2 3.</_></rects></_>
<_><rects><_>0 8 15 8 -1.</_><_>5 8 5 8 3.</_></rects></_>
<_><rects><_>9 2 3 15 -1.</_><_>10 7 1 5 9.</_></rects></_>
<_><rects><_>0 10 2 4 -1.</_><_>1 10 1 4 2.</_></rects></_>
<_><rects><_>13 8 6 6 -1.</_><_>15 8 2 6 3.</_></rects></_>
<_><rects><_>5 13 3 6 -1.</_><_>5 16 3 3 2.</_></rects></_>
<_><rects><_>4 13 10 3 -1.</_><_>9 13 5 3 2.</_></rects></_>
<_><rects><_>8 6 10 2 -1.</_><_>8 7 10 1 2.</_></rects></_>
<_><rects><_>9 2 4 18 -1.</_><_>9 8 4 6 3.</_></rects></_>
<_><rects><_>5 16 15 2 -1.</_><_>10 16 5 2 3.</_></rects></_>
<_><rects><_>18 9 2 10 -1.</_><_>19 9 1 10 2.</_></rects></_>
<_><rects><_>10 0 8 6 -1.</_><_>14 0 4 6 2.</_></rects></_>
<_><rects><_>4 2 8 3 -1.</_><_>4 3 8 1 3.</_></rects></_>
<_><rects><_>4 6 3 8 -1.</_><_>5 6 1 8 3.</_></rects></_>
<_><rects><_>12 13 4 3 -1.</_><_>14 13 2 3 2.</_></rects></_>
<_><rects><_>5 1 8 6 -1.</_><_>9 1 4 6 2.</_></rects></_>
<_><rects><_>7 1 12 6 -1.</_><_>11 1 4 6 3.</_></rects></_>
<_><rects><_>14 18 4 2 -1.</_><_>14 19 4 1 2.</_></rects></_>
<_><rects><_>10 1 5 3 -1.</_><_>10 2 5 1 3.</_></rects></_>
<_><rects><_>7 0 6 5 -1.</_><_>9 0 2 5 3.</_></rects></_>
<_><rects><_>8 6 6 8 -1.</_><_>10 6 2 8 3.</_></rects></_>
<_><rects><_>4 8 6 6 -1.</_><_>4 11 6 3 2.</_></rects></_>
<_><rects><_>11 8 6 6 -1.</_><_>11 11 6 3 2.</_></rects></_>
<_><rects><_>8 6 6 8 -1.</_><_>10 6 2 8 3.</_></rects></_>
<_><rects><_>1 0 12 2 -1.</_><_>5 0 4 2 3.</_></rects></_>
<_><rects><_>15 9 3 4 -1.</_><_>16 9 1 4 3.</_></rects></_>
<_><rects><_>0 1 2 15 -1.</_><_>0 6 2 5 3.</_></rects></_>
<_><rects><_>1 2 16 10 -1.</_><_>1 7 16 5 2.</_></rects></_>
<_><rects><_>7 0 6 6 -1.</_><_>7 2 6 2 3.</_></rects></_>
<_><rects><_>10 1 5 3 -1.</_><_>10 2 5 1 3.</_></rects></_>
<_><rects><_>6 14 8 3 -1.</_><_>6 15 8 1 3.</_></rects></_>
<_><rects><_>4 7 9 12 -1.</_><_>7 7 3 12 3.</_></rects></_>
<_><rects><_>0 0 4 5 -1.</_><_>2 0 2 5 2.</_></rects></_>
<_><rects><_>5 0 10 2 -1.</_><_>5 1 10 1 2.</_></rects></_>
<_><rects><_>5 18 12 2 -1.</_><_>9 18 4 2 3.</_></rects></_>
<_><rects><_>10 17 10 2 -1.</_><_>15 17 5 2 2.</_></rects></_>
<_><rects><_>0 13 4 3 -1.</_><_>2 13 2 3 2.</_></rects></_>
<_><rects><_>8 5 12 12 -1.</_><_>14 5 6 12 2.</_></rects></_>
<_><rects><_>4 12 4 4 -1.</_><_>4 14 4 2 2.</_></rects></_>
<_><rects><_>10 7 10 4 -1.</_><_>15 7 5 4 2.</_></rects></_>
<_><rects><_>4 2 12 18 -1.</_><_>4 8 12 6 3.</_></rects></_>
<_><rects><_>1 11 18 5 -1.</_><_>7 11 6 5 3.</_></rects></_>
<_><rects><_>1 0 15 18 -1.</_><_>6 6 5 6 9.</_></rects></_>
<_><rects><_>4 2 15 18 -1.</_><_>9 8 5 6 9.</_></rects></_>
<_><rects><_>12 10 6 3 -1.</_><_>14 10 2 3 3.</_></rects></_>
<_><rects><_>10 2 8 6 -1.</_><_>10 4 8 2 3.</_></rects></_>
<_><rects><_>3 10 2 4 -1.</_><_>4 10 1 4 2.</_></rects></_>
<_><rects><_>6 1 12 6 -1.</_><_>6 3 12 2 3.</_></rects></_>
<_><rects><_>12 9 3 8 -1.</_><_>12 13 3 4 2.</_></rects></_>
<_><rects><_>0 7 2 12 -1.</_><_>1 7 1 12 2.</_></rects></_>
<_><rects><_>18 5 2 12 -1.</_><_>19 5 1 12 2.</_></rects></_>
<_><rects><_>4 11 5 8 -1.</_><_>4 15 5 4 2.</_></rects></_>
<_><rects><_>4 0 6 3 -1.</_><_>4 1 6 1 3.</_></rects></_>
<_><rects><_>6 1 9 18 -1.</_><_>9 7 3 6 9.</_></rects></_>
<_><rects><_>0 3 16 8 -1.</_><_>0 7 16 4 2.</_></rects></_>
<_><rects><_>6 12 12 3 -1.</_><_>10 12 4 3 3.</_></rects></_>
<_><rects><_>8 2 12 6 -1.</_><_>12 2 4 6 3.</_></rects></_>
<_><rects><_>3 1 12 3 -1.</_><_>3 2 12 1 3.</_></rects></_>
<_><rects><_>11 7 6 5 -1.</_><_>13 7 2 5 3.</_></rects></_>
<_><rects><_>9 1 9 2 -1.</_><_>12 1 3 2 3.</_></rects></_>
<_><rects><_>4 0 6 3 -1.</_><_>4 1 6 1 3.</_></rects></_>
<_><rects><_>7 7 6 6 -1.</_><_>9 7 2 6 3.</_></rects></_>
<_><rects><_>8 1 5 3 -1.</_><_>8 2 5 1 3.</_></rects></_>
<_><rects><_>12 4 6 9 -1.</_><_>14 7 2 3 9.</_></rects></_>
<_><rects><_>3 19 15 1 -1.</_><_>8 19 5 1 3.</_></rects></_>
<_><rects><_>2 12 12 3 -1.</_><_>6 12 4 3 3.</_></rects></_>
<_><rects><_>6 0 9 2 -1.</_><_>9 0 3 2 3.</_></rects></_>
<_><rects><_>5 5 3 8 -1.</_><_>6 5 1 8 3.</_></rects></_>
<_><rects><_>2 3 4 6 -1.</_><_>4 3 2 6 2.</_></rects></_>
<_><rects><_>7 6 3 6 -1.</_><_>8 6 1 6 3.</_></rects></_>
<_><rects><_>4 2 15 18 -1.</_><_>9 8 5 6 9.</_></rects></_>
<_><rects><_>2 2 16 6 -1.</_><_>2 5 16 3 2.</_></rects></_>
<_><rects><_>17 7 2 6 -1.</_><_>18 7 1 6 2.</_></rects></_>
<_><rects><_>0 17 4 2 -1.</_><_>0 18 4 1 2.</_></rects></_>
<_><rects><_>9 0 10 6 -1.</_><_>9 2 10 2 3.</_></rects></_>
<_><rects><_>4 7 3 4 -1.</_><_>4 9 3 2 2.</_></rects></_>
<_><rects><_>2 1 6 4 -1.</_><_>4 1 2 4 3.</_></rects></_>
<_><rects><_>5 8 5 6 -1.</_><_>5 11 5 3 2.</_></rects></_>
<_><rects><_>10 7 3 5 -1.</_><_>11 7 1 5 3.</_></rects></_>
<_><rects><_>4 16 9 4 -1.</_><_>7 16 3 4 3.</_></rects></_>
<_><rects><_>2 10 6 4 -1.</_><_>2 12 6 2 2.</_></rects></_>
<_><rects><_>14 1 6 3 -1.</_><_>16 1 2 3 3.</_></rects></_>
<_><rects><_>3 1 6 16 -1.</_><_>5 1 2 16 3.</_></rects></_>
<_><rects><_>4 0 8 1 -1.</_><_>8 0 4 1 2.</_></rects></_>
<_><rects><_>6 7 4 4 -1.</_><_>6 9 4 2 2.</_></rects></_>
<_><rects><_>6 1 9 18 -1.</_><_>9 7 3 6 9.</_></rects></_>
<_><rects><_>2 7 18 4 -1.</_><_>8 7 6 4 3.</_></rects></_>
<_><rects><_>4 0 12 16 -1.</_><_>4 8 12 8 2.</_></rects></_>
<_><rects><_>14 1 6 6 -1.</_><_>16 1 2 6 3.</_></rects></_>
<_><rects><_>8 6 3 5 -1.</_><_>9 6 1 5 3.</_></rects></_>
<_><rects><_>15 12 5 8 -1.</_><_>15 16 5 4 2.</_></rects></_>
<_><rects><_>12 9 2 4 -1.</_><_>12 11 2 2 2.</_></rects></_>
<_><rects><_>1 4 18 15 -1.</_><_>7 9 6 5 9.</_></rects></_>
<_><rects><_>4 0 9 4 -1.</_><_>7 0 3 4 3.</_></rects></_>
<_><rects><_>12 0 6 3 -1.</_><_>12 1 6 1 3.</_></rects></_>
<_><rects><_>9 6 10 5 -1.</_><_>14 6 5 5 2.</_></rects></_>
<_><rects><_>0 7 2 4 -1.</_><_>1 7 1 4 2.</_></rects></_>
<_><rects><_>1 0 6 2 -1.</_><_>3 0 2 2 3.</_></rects></_>
<_><rects><_>10 0 6 3 -1.</_><_>10 1 6 1 3.</_></rects></_>
<_><rects><_>18 2 2 15 -1.</_><_>18 7 2 5 3.</_></rects></_>
<_><rects><_>15 8 3 4 -1.</_><_>16 8 1 4 3.</_></rects></_>
<_><rects><_>2 8 15 6 -1.</_><_>7 8 5 6 3.</_></rects></_>
<_><rects><_>10 11 6 8 -1.</_><_>10 15 6 4 2.</_></rects></_>
<_><rects><_>3 1 12 6 -1.</_><_>3 4 12 3 2.</_></rects></_>
<_><rects><_>0 11 6 6 -1.</_><_>2 11 2 6 3.</_></rects></_>
<_><rects><_>14 11 6 5 -1.</_><_>16 11 2 5 3.</_></rects></_>
<_><rects><_>6 8 2 12 -1.</_><_>6 14 2 6 2.</_></rects></_>
<_><rects><_>3 6 3 8 -1.</_><_>4 6 1 8 3.</_></rects></_>
<_><rects><_>2 0 18 18 -1.</_><_>8 6 6 6 9.</_></rects></_>
<_><rects><_>18 7 2 9 -1.</_><_>18 10 2 3 3.</_></rects></_>
<_><rects><_>0 16 5 4 -1.</_><_>0 18 5 2 2.</_></rects></_>
<_><rects><_>6 1 12 6 -1.</_><_>6 3 12 2 3.</_></rects></_>
<_><rects><_>12 7 6 5 -1.</_><_>14 7 2 5 3.</_></rects></_>
<_><rects><_>8 3 6 3 -1.</_><_>8 4 6 1 3.</_></rects></_>
<_><rects><_>10 2 2 18 -1.</_><_>10 8 2 6 3.</_></rects></_>
<_><rects><_>7 0 5 3 -1.</_><_>7 1 5 1 3.</_></rects></_>
<_><rects><_>16 0 4 5 -1.</_><_>18 0 2 5 2.</_></rects></_>
<_><rects><_>13 1 6 2 -1.</_><_>15 1 2 2 3.</_></rects></_>
<_><rects><_>4 10 15 10 -1.</_><_>9 10 5 10 3.</_></rects></_>
<_><rects><_>3 6 6 8 -1.</_><_>5 6 2 8 3.</_></rects></_>
<_><rects><_>5 8 2 4 -1.</_><_>5 10 2 2 2.</_></rects></_>
<_><rects><_>2 9 5 4 -1.</_><_>2 11 5 2 2.</_></rects></_>
<_><rects><_>6 6 8 3 -1.</_><_>6 7 8 1 3.</_></rects></_>
<_><rects><_>3 0 10 6 -1.</_><_>3 2 10 2 3.</_></rects></_>
<_><rects><_>6 7 3 5 -1.</_><_>7 7 1 5 3.</_></rects></_>
<_><rects><_>2 1 6 3 -1.</_><_>4 1 2 3 3.</_></rects></_>
<_><rects><_>13 8 3 6 -1.</_><_>13 11 3 3 2.</_></rects></_>
<_><rects><_>10 0 3 16 -1.</_><_>10 8 3 8 2.</_></rects></_>
<_><rects><_>7 7 6 3 -1.</_><_>9 7 2 3 3.</_></rects></_>
<_><rects><_>18 0 2 16 -1.</_><_>19 0 1 16 2.</_></rects></_>
<_><rects><_>3 1 12 2 -1.</_><_>3 2 12 1 2.</_></rects></_>
<_><rects><_>13 9 6 4 -1.</_><_>15 9 2 4 3.</_></rects></_>
<_><rects><_>5 10 2 6 -1.</_><_>5 12 2 2 3.</_></rects></_>
<_><rects><_>0 3 6 6 -1.</_><_>3 3 3 6 2.</_></rects></_>
<_><rects><_>8 3 3 10 -1.</_><_>9 3 1 10 3.</_></rects></_>
<_><rects><_>10 17 6 3 -1.</_><_>12 17 2 3 3.</_></rects></_>
<_><rects><_>0 0 6 4 -1.</_><_>2 0 2 4 3.</_></rects></_>
<_><rects><_>6 7 3 5 -1.</_><_>7 7 1 5 3.</_></rects></_>
<_><rects><_>12 16 8 4 -1.</_><_>12 18 8 2 2.</_></rects></_>
<_><rects><_>8 0 9 5 -1.</_><_>11 0 3 5 3.</_></rects></_>
<_><rects><_>9 3 3 6 -1.</_><_>10 3 1 6 3.</_></rects></_>
<_><rects><_>0 9 2 4 -1.</_><_>1 9 1 4 2.</_></rects></_>
<_><rects><_>12 4 8 8 -1.</_><_>16 4 4 8 2.</_></rects></_>
<_><rects><_>19 4 1 12 -1.</_><_>19 8 1 4 3.</_></rects></_>
<_><rects><_>17 14 3 6 -1.</_><_>18 14 1 6 3.</_></rects></_>
<_><rects><_>16 16 4 3 -1.</_><_>18 16 2 3 2.</_></rects></_>
<_><rects><_>0 1 6 3 -1.</_><_>2 1 2 3 3.</_></rects></_>
<_><rects><_>12 8 8 10 -1.</_><_>16 8 4 10 2.</_></rects></_>
<_><rects><_>8 0 9 5 -1.</_><_>11 0 3 5 3.</_></rects></_>
<_><rects><_>1 17 6 3 -1.</_><_>4 17 3 3 2.</_></rects></_>
<_><rects><_>6 0 5 3 -1.</_><_>6 1 5 1 3.</_></rects></_>
<_><rects><_>10 9 6 2 -1.</_><_>12 9 2 2 3.</_></rects></_>
<_><rects><_>4 2 2 6 -1.</_><_>5 2 1 6 2.</_></rects></_>
<_><rects><_>7 2 5 12 -1.</_><_>7 8 5 6 2.</_></rects></_>
<_><rects><_>7 6 4 6 -1.</_><_>7 9 4 3 2.</_></rects></_>
<_><rects><_>5 8 2 4 -1.</_><_>5 10 2 2 2.</_></rects></_>
<_><rects><_>1 16 5 2 -1.</_><_>1 17 5 1 2.</_></rects></_>
<_><rects><_>9 14 5 3 -1.</_><_>9 15 5 1 3.</_></rects></_>
<_><rects><_>1 9 5 6 -1.</_><_>1 12 5 3 2.</_></rects></_>
<_><rects><_>14 15 6 5 -1.</_><_>16 15 2 5 3.</_></rects></_>
<_><rects><_>11 15 6 5 -1.</_><_>13 15 2 5 3.</_></rects></_>
<_><rects><_>10 7 3 5 -1.</_><_>11 7 1 5 3.</_></rects></_>
<_><rects><_>2 9 3 5 -1.</_><_>3 9 1 5 3.</_></rects></_>
<_><rects><_>0 2 9 3 -1.</_><_>3 2 3 3 3.</_></rects></_>
<_><rects><_>10 6 3 8 -1.</_><_>11 6 1 8 3.</_></rects></_>
<_><rects><_>1 9 16 3 -1.</_><_>1 10 16 1 3.</_></rects></_>
<_><rects><_>8 5 4 9 -1.</_><_>8 8 4 3 3.</_></rects></_>
<_><rects><_>3 11 9 6 -1.</_><_>6 13 3 2 9.</_></rects></_>
<_><rects><_>7 3 6 3 -1.</_><_>10 3 3 3 2.</_></rects></_>
<_><rects><_>6 0 4 3 -1.</_><_>8 0 2 3 2.</_></rects></_>
<_><rects><_>1 11 18 8 -1.</_><_>7 11 6 8 3.</_></rects></_>
<_><rects><_>3 10 15 2 -1.</_><_>8 10 5 2 3.</_></rects></_>
<_><rects><_>14 9 1 8 -1.</_><_>14 13 1 4 2.</_></rects></_>
<_><rects><_>0 8 6 6 -1.</_><_>2 8 2 6 3.</_></rects></_>
<_><rects><_>4 13 10 6 -1.</_><_>4 16 10 3 2.</_></rects></_>
<_><rects><_>0 0 8 15 -1.</_><_>0 5 8 5 3.</_></rects></_>
<_><rects><_>10 6 8 10 -1.</_><_>14 6 4 10 2.</_></rects></_>
<_><rects><_>2 8 6 4 -1.</_><_>4 8 2 4 3.</_></rects></_>
<_><rects><_>14 1 4 6 -1.</_><_>14 3 4 2 3.</_></rects></_>
<_><rects><_>13 6 3 10 -1.</_><_>14 6 1 10 3.</_></rects></_>
<_><rects><_>1 6 15 9 -1.</_><_>6 9 5 3 9.</_></rects></_>
<_><rects><_>13 3 6 6 -1.</_><_>13 5 6 2 3.</_></rects></_>
<_><rects><_>3 11 5 4 -1.</_><_>3 13 5 2 2.</_></rects></_>
<_><rects><_>18 9 2 4 -1.</_><_>19 9 1 4 2.</_></rects></_>
<_><rects><_>17 16 3 4 -1.</_><_>17 18 3 2 2.</_></rects></_>
<_><rects><_>14 4 3 8 -1.</_><_>15 4 1 8 3.</_></rects></_>
<_><rects><_>6 11 4 4 -1.</_><_>8 11 2 4 2.</_></rects></_>
<_><rects><_>6 0 9 4 -1.</_><_>9 0 3 4 3.</_></rects></_>
<_><rects><_>2 8 3 4 -1.</_><_>3 8 1 4 3.</_></rects></_>
<_><rects><_>8 13 6 2 -1.</_><_>11 13 3 2 2.</_></rects></_>
<_><rects><_>15 0 5 3 -1.</_><_>15 1 5 1 3.</_></rects></_>
<_><rects><_>7 7 6 2 -1.</_><_>9 7 2 2 3.</_></rects></_>
<_><rects><_>9 7 3 5 -1.</_><_>10 7 1 5 3.</_></rects></_>
<_><rects><_>0 2 8 10 -1.</_><_>0 7 8 5 2.</_></rects></_>
<_><rects><_>14 0 4 5 -1.</_><_>16 0 2 5 2.</_></rects></_>
<_><rects><_>13 8 6 6 -1.</_><_>15 8 2 6 3.</_></rects></_>
<_><rects><_>6 6 12 3 -1.</_><_>10 6 4 3 3.</_></rects></_>
<_><rects><_>14 10 4 2 -1.</_><_>14 11 4 1 2.</_></rects></_>
<_><rects><_>11 0 9 6 -1.</_><_>14 0 3 6 3.</_></rects></_>
<_><rects><_>6 13 12 5 -1.</_><_>10 13 4 5 3.</_></rects></_>
<_><rects><_>11 15 9 4 -1.</_><_>14 15 3 4 3.</_></rects></_>
<_><rects><_>8 1 8 6 -1.</_><_>8 3 8 2 3.</_></rects></_>
<_><rects><_>5 8 2 4 -1.</_><_>5 10 2 2 2.</_></rects></_>
<_><rects><_>0 5 6 10 -1.</_><_>2 5 2 10 3.</_></rects></_>
<_><rects><_>0 0 15 2 -1.</_><_>5 0 5 2 3.</_></rects></_>
<_><rects><_>5 0 8 4 -1.</_><_>5 2 8 2 2.</_></rects></_>
<_><rects><_>3 0 12 2 -1.</_><_>3 1 12 1 2.</_></rects></_>
<_><rects><_>3 3 12 6 -1.</_><_>3 6 12 3 2.</_></rects></_>
<_><rects><_>0 18 4 2 -1.</_><_>0 19 4 1 2.</_></rects></_>
<_><rects><_>3 5 9 2 -1.</_><_>6 5 3 2 3.</_></rects></_>
<_><rects><_>7 6 3 6 -1.</_><_>8 6 1 6 3.</_></rects></_>
<_><rects><_>0 8 4 12 -1.</_><_>0 14 4 6 2.</_></rects></_>
<_><rects><_>0 13 9 5 -1.</_><_>3 13 3 5 3.</_></rects></_>
<_><rects><_>1 0 4 3 -1.</_><_>3 0 2 3 2.</_></rects></_>
<_><rects><_>7 6 3 6 -1.</_><_>8 6 1 6 3.</_></rects></_>
<_><rects><_>10 15 4 3 -1.</_><_>10 16 4 1 3.</_></rects></_>
<_><rects><_>12 9 4 4 -1.</_><_>12 11 4 2 2.</_></rects></_>
<_><rects><_>13 10 4 4 -1.</_><_>13 12 4 2 2.</_></rects></_>
<_><rects><_>4 13 6 5 -1.</_><_>6 13 2 5 3.</_></rects></_>
<_><rects><_>1 5 4 2 -1.</_><_>1 6 4 1 2.</_></rects></_>
<_><rects><_>17 4 3 4 -1.</_><_>17 6 3 2 2.</_></rects></_>
<_><rects><_>18 2 2 8 -1.</_><_>19 2 1 8 2.</_></rects></_>
<_><rects><_>3 9 4 4 -1.</_><_>3 11 4 2 2.</_></rects></_>
<_><rects><_>6 10 2 6 -1.</_><_>6 12 2 2 3.</_></rects></_>
<_><rects><_>6 5 3 6 -1.</_><_>7 5 1 6 3.</_></rects></_>
<_><rects><_>14 0 4 5 -1.</_><_>16 0 2 5 2.</_></rects></_>
<_><rects><_>15 11 4 3 -1.</_><_>17 11 2 3 2.</_></rects></_>
<_><rects><_>0 1 15 9 -1.</_><_>5 4 5 3 9.</_></rects></_>
<_><rects><_>0 10 2 8 -1.</_><_>1 10 1 8 2.</_></rects></_>
<_><rects><_>0 15 2 4 -1.</_><_>1 15 1 4 2.</_></rects></_>
<_><rects><_>1 4 6 5 -1.</_><_>4 4 3 5 2.</_></rects></_>
<_><rects><_>0 1 12 4 -1.</_><_>4 1 4 4 3.</_></rects></_>
<_><rects><_>0 1 6 3 -1.</_><_>0 2 6 1 3.</_></rects></_>
<_><rects><_>8 8 6 3 -1.</_><_>10 8 2 3 3.</_></rects></_>
<_><rects><_>1 1 10 18 -1.</_><_>1 7 10 6 3.</_></rects></_>
<_><rects><_>1 6 15 8 -1.</_><_>6 6 5 8 3.</_></rects></_>
<_><rects><_>5 2 9 4 -1.</_><_>8 2 3 4 3.</_></rects></_>
<_><rects><_>4 8 10 4 -1.</_><_>4 10 10 2 2.</_></rects></_>
<_><rects><_>2 2 18 18 -1.</_><_>8 8 6 6 9.</_></rects></_>
<_><rects><_>0 8 6 6 -1.</_><_>2 8 2 6 3.</_></rects></_>
<_><rects><_>3 0 16 6 -1.</_><_>3 2 16 2 3.</_></rects></_>
<_><rects><_>4 7 15 8 -1.</_><_>9 7 5 8 3.</_></rects></_>
<_><rects><_>8 12 3 8 -1.</_><_>8 16 3 4 2.</_></rects></_>
<_><rects><_>4 8 5 8 -1.</_><_>4 12 5 4 2.</_></rects></_>
<_><rects><_>1 8 3 6 -1.</_><_>2 8 1 6 3.</_></rects></_>
<_><rects><_>7 2 10 6 -1.</_><_>7 4 10 2 3.</_></rects></_>
<_><rects><_>2 4 16 4 -1.</_><_>2 6 16 2 2.</_></rects></_>
<_><rects><_>14 10 6 6 -1.</_><_>16 10 2 6 3.</_></rects></_>
<_><rects><_>8 7 3 6 -1.</_><_>9 7 1 6 3.</_></rects></_>
<_><rects><_>0 8 15 9 -1.</_><_>5 11 5 3 9.</_></rects></_>
<_><rects><_>1 1 18 18 -1.</_><_>7 7 6 6 9.</_></rects></_>
<_><rects><_>14 7 3 6 -1.</_><_>15 7 1 6 3.</_></rects></_>
<_><rects><_>19 4 1 16 -1.</_><_>19 12 1 8 2.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>1 8 1 6 9.</_></rects></_>
<_><rects><_>18 16 2 4 -1.</_><_>18 18 2 2 2.</_></rects></_>
<_><rects><_>9 0 9 4 -1.</_><_>12 0 3 4 3.</_></rects></_>
<_><rects><_>8 7 3 6 -1.</_><_>9 7 1 6 3.</_></rects></_>
<_><rects><_>0 1 5 8 -1.</_><_>0 5 5 4 2.</_></rects></_>
<_><rects><_>2 7 6 5 -1.</_><_>4 7 2 5 3.</_></rects></_>
<_><rects><_>10 3 4 6 -1.</_><_>10 5 4 2 3.</_></rects></_>
<_><rects><_>6 6 9 9 -1.</_><_>9 9 3 3 9.</_></rects></_>
<_><rects><_>2 0 5 3 -1.</_><_>2 1 5 1 3.</_></rects></_>
<_><rects><_>3 14 12 4 -1.</_><_>7 14 4 4 3.</_></rects></_>
<_><rects><_>1 18 6 2 -1.</_><_>1 19 6 1 2.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>8 1 12 6 -1.</_><_>12 1 4 6 3.</_></rects></_>
<_><rects><_>9 7 6 3 -1.</_><_>9 8 6 1 3.</_></rects></_>
<_><rects><_>13 9 3 5 -1.</_><_>14 9 1 5 3.</_></rects></_>
<_><rects><_>4 9 4 9 -1.</_><_>4 12 4 3 3.</_></rects></_>
<_><rects><_>2 4 12 4 -1.</_><_>6 4 4 4 3.</_></rects></_>
<_><rects><_>9 1 4 3 -1.</_><_>9 2 4 1 3.</_></rects></_>
<_><rects><_>14 4 4 4 -1.</_><_>16 4 2 4 2.</_></rects></_>
<_><rects><_>0 17 15 1 -1.</_><_>5 17 5 1 3.</_></rects></_>
<_><rects><_>18 2 2 12 -1.</_><_>18 6 2 4 3.</_></rects></_>
<_><rects><_>6 1 8 16 -1.</_><_>6 9 8 8 2.</_></rects></_>
<_><rects><_>4 12 2 4 -1.</_><_>5 12 1 4 2.</_></rects></_>
<_><rects><_>9 8 6 2 -1.</_><_>11 8 2 2 3.</_></rects></_>
<_><rects><_>11 7 8 8 -1.</_><_>15 7 4 8 2.</_></rects></_>
<_><rects><_>16 16 4 3 -1.</_><_>18 16 2 3 2.</_></rects></_>
<_><rects><_>9 0 5 4 -1.</_><_>9 2 5 2 2.</_></rects></_>
<_><rects><_>2 0 9 2 -1.</_><_>5 0 3 2 3.</_></rects></_>
<_><rects><_>12 9 2 8 -1.</_><_>12 13 2 4 2.</_></rects></_>
<_><rects><_>14 8 6 6 -1.</_><_>16 8 2 6 3.</_></rects></_>
<_><rects><_>18 1 2 12 -1.</_><_>19 1 1 12 2.</_></rects></_>
<_><rects><_>10 5 3 8 -1.</_><_>11 5 1 8 3.</_></rects></_>
<_><rects><_>14 16 6 4 -1.</_><_>16 16 2 4 3.</_></rects></_>
<_><rects><_>6 12 8 2 -1.</_><_>10 12 4 2 2.</_></rects></_>
<_><rects><_>2 8 12 6 -1.</_><_>6 10 4 2 9.</_></rects></_>
<_><rects><_>16 1 3 6 -1.</_><_>16 3 3 2 3.</_></rects></_>
<_><rects><_>0 2 2 5 -1.</_><_>1 2 1 5 2.</_></rects></_>
<_><rects><_>14 9 4 2 -1.</_><_>14 10 4 1 2.</_></rects></_>
<_><rects><_>12 4 8 12 -1.</_><_>16 4 4 12 2.</_></rects></_>
<_><rects><_>1 18 6 2 -1.</_><_>1 19 6 1 2.</_></rects></_>
<_><rects><_>2 0 5 3 -1.</_><_>2 1 5 1 3.</_></rects></_>
<_><rects><_>3 0 12 3 -1.</_><_>3 1 12 1 3.</_></rects></_>
<_><rects><_>9 0 4 12 -1.</_><_>9 6 4 6 2.</_></rects></_>
<_><rects><_>8 14 6 6 -1.</_><_>10 14 2 6 3.</_></rects></_>
<_><rects><_>9 4 3 10 -1.</_><_>10 4 1 10 3.</_></rects></_>
<_><rects><_>3 8 9 12 -1.</_><_>6 8 3 12 3.</_></rects></_>
<_><rects><_>0 1 6 4 -1.</_><_>2 1 2 4 3.</_></rects></_>
<_><rects><_>13 0 6 5 -1.</_><_>15 0 2 5 3.</_></rects></_>
<_><rects><_>10 5 4 6 -1.</_><_>10 7 4 2 3.</_></rects></_>
<_><rects><_>10 0 8 3 -1.</_><_>10 1 8 1 3.</_></rects></_>
<_><rects><_>5 6 12 5 -1.</_><_>9 6 4 5 3.</_></rects></_>
<_><rects><_>15 1 3 18 -1.</_><_>16 7 1 6 9.</_></rects></_>
<_><rects><_>2 9 3 4 -1.</_><_>2 11 3 2 2.</_></rects></_>
<_><rects><_>5 7 12 1 -1.</_><_>9 7 4 1 3.</_></rects></_>
<_><rects><_>7 0 9 3 -1.</_><_>10 0 3 3 3.</_></rects></_>
<_><rects><_>1 3 8 4 -1.</_><_>1 5 8 2 2.</_></rects></_>
<_><rects><_>2 10 8 4 -1.</_><_>2 12 8 2 2.</_></rects></_>
<_><rects><_>0 4 3 12 -1.</_><_>0 8 3 4 3.</_></rects></_>
<_><rects><_>0 3 18 10 -1.</_><_>6 3 6 10 3.</_></rects></_>
<_><rects><_>3 4 15 15 -1.</_><_>8 9 5 5 9.</_></rects></_>
<_><rects><_>14 6 5 8 -1.</_><_>14 10 5 4 2.</_></rects></_>
<_><rects><_>2 10 6 4 -1.</_><_>4 10 2 4 3.</_></rects></_>
<_><rects><_>4 2 10 9 -1.</_><_>4 5 10 3 3.</_></rects></_>
<_><rects><_>14 12 6 5 -1.</_><_>16 12 2 5 3.</_></rects></_>
<_><rects><_>5 3 9 15 -1.</_><_>8 8 3 5 9.</_></rects></_>
<_><rects><_>8 7 9 12 -1.</_><_>11 11 3 4 9.</_></rects></_>
<_><rects><_>5 1 12 6 -1.</_><_>5 3 12 2 3.</_></rects></_>
<_><rects><_>16 8 3 4 -1.</_><_>17 8 1 4 3.</_></rects></_>
<_><rects><_>4 8 3 6 -1.</_><_>4 11 3 3 2.</_></rects></_>
<_><rects><_>6 2 12 12 -1.</_><_>6 8 12 6 2.</_></rects></_>
<_><rects><_>4 0 10 6 -1.</_><_>4 2 10 2 3.</_></rects></_>
<_><rects><_>0 4 2 12 -1.</_><_>1 4 1 12 2.</_></rects></_>
<_><rects><_>14 18 5 2 -1.</_><_>14 19 5 1 2.</_></rects></_>
<_><rects><_>1 7 12 12 -1.</_><_>5 7 4 12 3.</_></rects></_>
<_><rects><_>7 0 6 18 -1.</_><_>9 6 2 6 9.</_></rects></_>
<_><rects><_>1 18 9 2 -1.</_><_>4 18 3 2 3.</_></rects></_>
<_><rects><_>13 9 3 8 -1.</_><_>13 13 3 4 2.</_></rects></_>
<_><rects><_>7 0 8 3 -1.</_><_>7 1 8 1 3.</_></rects></_>
<_><rects><_>7 0 8 3 -1.</_><_>7 1 8 1 3.</_></rects></_>
<_><rects><_>14 8 4 6 -1.</_><_>16 8 2 6 2.</_></rects></_>
<_><rects><_>4 5 3 8 -1.</_><_>5 5 1 8 3.</_></rects></_>
<_><rects><_>11 6 3 8 -1.</_><_>12 6 1 8 3.</_></rects></_>
<_><rects><_>5 19 12 1 -1.</_><_>9 19 4 1 3.</_></rects></_>
<_><rects><_>8 2 6 4 -1.</_><_>10 2 2 4 3.</_></rects></_>
<_><rects><_>12 2 8 16 -1.</_><_>16 2 4 16 2.</_></rects></_>
<_><rects><_>0 15 3 4 -1.</_><_>0 17 3 2 2.</_></rects></_>
<_><rects><_>1 8 6 4 -1.</_><_>3 8 2 4 3.</_></rects></_>
<_><rects><_>0 17 6 2 -1.</_><_>2 17 2 2 3.</_></rects></_>
<_><rects><_>5 14 4 5 -1.</_><_>7 14 2 5 2.</_></rects></_>
<_><rects><_>14 3 6 9 -1.</_><_>14 6 6 3 3.</_></rects></_>
<_><rects><_>2 0 12 3 -1.</_><_>6 0 4 3 3.</_></rects></_>
<_><rects><_>1 0 6 3 -1.</_><_>1 1 6 1 3.</_></rects></_>
<_><rects><_>8 1 6 10 -1.</_><_>10 1 2 10 3.</_></rects></_>
<_><rects><_>14 3 6 4 -1.</_><_>16 3 2 4 3.</_></rects></_>
<_><rects><_>8 6 6 6 -1.</_><_>10 6 2 6 3.</_></rects></_>
<_><rects><_>2 4 18 9 -1.</_><_>8 7 6 3 9.</_></rects></_>
<_><rects><_>3 10 4 2 -1.</_><_>3 11 4 1 2.</_></rects></_>
<_><rects><_>1 8 2 8 -1.</_><_>2 8 1 8 2.</_></rects></_>
<_><rects><_>7 6 1 12 -1.</_><_>7 10 1 4 3.</_></rects></_>
<_><rects><_>1 2 4 8 -1.</_><_>3 2 2 8 2.</_></rects></_>
<_><rects><_>13 5 6 8 -1.</_><_>15 5 2 8 3.</_></rects></_>
<_><rects><_>2 1 15 9 -1.</_><_>7 4 5 3 9.</_></rects></_>
<_><rects><_>18 2 2 12 -1.</_><_>19 2 1 12 2.</_></rects></_>
<_><rects><_>5 17 8 3 -1.</_><_>5 18 8 1 3.</_></rects></_>
<_><rects><_>14 18 6 2 -1.</_><_>16 18 2 2 3.</_></rects></_>
<_><rects><_>0 1 3 18 -1.</_><_>1 7 1 6 9.</_></rects></_>
<_><rects><_>1 16 6 3 -1.</_><_>3 16 2 3 3.</_></rects></_>
<_><rects><_>13 8 5 4 -1.</_><_>13 10 5 2 2.</_></rects></_>
<_><rects><_>1 3 1 12 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>10 5 2 6 -1.</_><_>11 5 1 6 2.</_></rects></_>
<_><rects><_>6 1 5 3 -1.</_><_>6 2 5 1 3.</_></rects></_>
<_><rects><_>14 0 6 12 -1.</_><_>16 4 2 4 9.</_></rects></_>
<_><rects><_>6 2 12 12 -1.</_><_>6 8 12 6 2.</_></rects></_>
<_><rects><_>1 7 15 8 -1.</_><_>6 7 5 8 3.</_></rects></_>
<_><rects><_>1 2 12 6 -1.</_><_>1 4 12 2 3.</_></rects></_>
<_><rects><_>16 2 4 6 -1.</_><_>18 2 2 6 2.</_></rects></_>
<_><rects><_>0 7 16 6 -1.</_><_>0 9 16 2 3.</_></rects></_>
<_><rects><_>14 0 4 5 -1.</_><_>16 0 2 5 2.</_></rects></_>
<_><rects><_>2 1 16 6 -1.</_><_>2 3 16 2 3.</_></rects></_>
<_><rects><_>10 6 10 2 -1.</_><_>15 6 5 2 2.</_></rects></_>
<_><rects><_>7 3 3 12 -1.</_><_>8 3 1 12 3.</_></rects></_>
<_><rects><_>3 7 3 6 -1.</_><_>4 7 1 6 3.</_></rects></_>
<_><rects><_>5 17 8 3 -1.</_><_>5 18 8 1 3.</_></rects></_>
<_><rects><_>13 17 6 2 -1.</_><_>15 17 2 2 3.</_></rects></_>
<_><rects><_>7 2 3 16 -1.</_><_>8 2 1 16 3.</_></rects></_>
<_><rects><_>7 5 9 9 -1.</_><_>10 8 3 3 9.</_></rects></_>
<_><rects><_>0 1 6 4 -1.</_><_>3 1 3 4 2.</_></rects></_>
<_><rects><_>11 8 2 5 -1.</_><_>12 8 1 5 2.</_></rects></_>
<_><rects><_>2 8 18 8 -1.</_><_>8 8 6 8 3.</_></rects></_>
<_><rects><_>4 8 3 10 -1.</_><_>4 13 3 5 2.</_></rects></_>
<_><rects><_>15 2 5 9 -1.</_><_>15 5 5 3 3.</_></rects></_>
<_><rects><_>2 6 18 12 -1.</_><_>8 10 6 4 9.</_></rects></_>
<_><rects><_>0 3 10 9 -1.</_><_>0 6 10 3 3.</_></rects></_>
<_><rects><_>17 9 2 6 -1.</_><_>18 9 1 6 2.</_></rects></_>
<_><rects><_>11 9 6 6 -1.</_><_>11 12 6 3 2.</_></rects></_>
<_><rects><_>0 8 6 10 -1.</_><_>2 8 2 10 3.</_></rects></_>
<_><rects><_>1 5 15 15 -1.</_><_>6 10 5 5 9.</_></rects></_>
<_><rects><_>7 0 6 18 -1.</_><_>9 6 2 6 9.</_></rects></_>
<_><rects><_>2 18 4 2 -1.</_><_>2 19 4 1 2.</_></rects></_>
<_><rects><_>3 2 10 6 -1.</_><_>3 4 10 2 3.</_></rects></_>
<_><rects><_>3 5 3 10 -1.</_><_>4 5 1 10 3.</_></rects></_>
<_><rects><_>12 4 6 12 -1.</_><_>14 4 2 12 3.</_></rects></_>
<_><rects><_>12 5 8 4 -1.</_><_>12 7 8 2 2.</_></rects></_>
<_><rects><_>0 0 9 6 -1.</_><_>3 0 3 6 3.</_></rects></_>
<_><rects><_>4 0 9 3 -1.</_><_>7 0 3 3 3.</_></rects></_>
<_><rects><_>12 8 4 4 -1.</_><_>12 10 4 2 2.</_></rects></_>
<_><rects><_>18 8 2 8 -1.</_><_>19 8 1 8 2.</_></rects></_>
<_><rects><_>6 7 12 9 -1.</_><_>6 10 12 3 3.</_></rects></_>
<_><rects><_>10 2 10 12 -1.</_><_>15 2 5 12 2.</_></rects></_>
<_><rects><_>18 16 2 4 -1.</_><_>18 18 2 2 2.</_></rects></_>
<_><rects><_>8 9 4 3 -1.</_><_>8 10 4 1 3.</_></rects></_>
<_><rects><_>2 17 12 3 -1.</_><_>6 18 4 1 9.</_></rects></_>
<_><rects><_>4 1 3 12 -1.</_><_>5 1 1 12 3.</_></rects></_>
<_><rects><_>3 4 12 9 -1.</_><_>7 7 4 3 9.</_></rects></_>
<_><rects><_>4 9 5 4 -1.</_><_>4 11 5 2 2.</_></rects></_>
<_><rects><_>8 0 8 6 -1.</_><_>8 2 8 2 3.</_></rects></_>
<_><rects><_>12 3 8 9 -1.</_><_>12 6 8 3 3.</_></rects></_>
<_><rects><_>7 8 3 4 -1.</_><_>8 8 1 4 3.</_></rects></_>
<_><rects><_>0 5 2 4 -1.</_><_>0 7 2 2 2.</_></rects></_>
<_><rects><_>13 10 6 2 -1.</_><_>15 10 2 2 3.</_></rects></_>
<_><rects><_>7 14 6 2 -1.</_><_>10 14 3 2 2.</_></rects></_>
<_><rects><_>0 3 2 12 -1.</_><_>0 7 2 4 3.</_></rects></_>
<_><rects><_>12 2 6 4 -1.</_><_>14 2 2 4 3.</_></rects></_>
<_><rects><_>5 7 2 6 -1.</_><_>5 9 2 2 3.</_></rects></_>
<_><rects><_>8 7 6 12 -1.</_><_>10 7 2 12 3.</_></rects></_>
<_><rects><_>8 0 9 3 -1.</_><_>11 0 3 3 3.</_></rects></_>
<_><rects><_>15 16 4 3 -1.</_><_>17 16 2 3 2.</_></rects></_>
<_><rects><_>4 8 15 12 -1.</_><_>9 12 5 4 9.</_></rects></_>
<_><rects><_>0 17 12 3 -1.</_><_>4 17 4 3 3.</_></rects></_>
<_><rects><_>1 8 6 6 -1.</_><_>1 11 6 3 2.</_></rects></_>
<_><rects><_>2 2 4 8 -1.</_><_>4 2 2 8 2.</_></rects></_>
<_><rects><_>11 0 5 3 -1.</_><_>11 1 5 1 3.</_></rects></_>
<_><rects><_>11 17 9 2 -1.</_><_>14 17 3 2 3.</_></rects></_>
<_><rects><_>5 3 10 10 -1.</_><_>5 8 10 5 2.</_></rects></_>
<_><rects><_>8 7 3 6 -1.</_><_>9 7 1 6 3.</_></rects></_>
<_><rects><_>13 7 3 5 -1.</_><_>14 7 1 5 3.</_></rects></_>
<_><rects><_>6 7 3 4 -1.</_><_>7 7 1 4 3.</_></rects></_>
<_><rects><_>3 6 16 3 -1.</_><_>3 7 16 1 3.</_></rects></_>
<_><rects><_>11 0 5 3 -1.</_><_>11 1 5 1 3.</_></rects></_>
<_><rects><_>8 6 12 6 -1.</_><_>8 8 12 2 3.</_></rects></_>
<_><rects><_>16 3 4 12 -1.</_><_>16 7 4 4 3.</_></rects></_>
<_><rects><_>10 7 10 2 -1.</_><_>15 7 5 2 2.</_></rects></_>
<_><rects><_>0 10 2 10 -1.</_><_>0 15 2 5 2.</_></rects></_>
<_><rects><_>1 1 2 5 -1.</_><_>2 1 1 5 2.</_></rects></_>
<_><rects><_>0 10 2 4 -1.</_><_>1 10 1 4 2.</_></rects></_>
<_><rects><_>5 3 9 3 -1.</_><_>8 3 3 3 3.</_></rects></_>
<_><rects><_>0 10 2 10 -1.</_><_>0 15 2 5 2.</_></rects></_>
<_><rects><_>4 8 12 6 -1.</_><_>4 10 12 2 3.</_></rects></_>
<_><rects><_>1 2 12 16 -1.</_><_>1 10 12 8 2.</_></rects></_>
<_><rects><_>2 7 3 6 -1.</_><_>3 7 1 6 3.</_></rects></_>
<_><rects><_>2 2 4 4 -1.</_><_>2 4 4 2 2.</_></rects></_>
<_><rects><_>1 3 6 3 -1.</_><_>3 3 2 3 3.</_></rects></_>
<_><rects><_>0 0 1 8 -1.</_><_>0 4 1 4 2.</_></rects></_>
<_><rects><_>0 5 1 8 -1.</_><_>0 9 1 4 2.</_></rects></_>
<_><rects><_>1 15 6 5 -1.</_><_>3 15 2 5 3.</_></rects></_>
<_><rects><_>3 8 6 4 -1.</_><_>3 10 6 2 2.</_></rects></_>
<_><rects><_>13 1 1 12 -1.</_><_>13 5 1 4 3.</_></rects></_>
<_><rects><_>15 1 5 10 -1.</_><_>15 6 5 5 2.</_></rects></_>
<_><rects><_>0 8 18 8 -1.</_><_>6 8 6 8 3.</_></rects></_>
<_><rects><_>2 1 6 12 -1.</_><_>4 5 2 4 9.</_></rects></_>
<_><rects><_>2 2 18 15 -1.</_><_>8 7 6 5 9.</_></rects></_>
<_><rects><_>16 6 3 8 -1.</_><_>17 6 1 8 3.</_></rects></_>
<_><rects><_>0 8 2 10 -1.</_><_>1 8 1 10 2.</_></rects></_>
<_><rects><_>3 11 12 8 -1.</_><_>3 15 12 4 2.</_></rects></_>
<_><rects><_>2 7 4 8 -1.</_><_>4 7 2 8 2.</_></rects></_>
<_><rects><_>16 8 2 6 -1.</_><_>16 11 2 3 2.</_></rects></_>
<_><rects><_>7 7 6 4 -1.</_><_>9 7 2 4 3.</_></rects></_>
<_><rects><_>17 2 3 6 -1.</_><_>17 5 3 3 2.</_></rects></_>
<_><rects><_>11 6 6 12 -1.</_><_>13 6 2 12 3.</_></rects></_>
<_><rects><_>4 8 4 8 -1.</_><_>4 12 4 4 2.</_></rects></_>
<_><rects><_>8 7 3 12 -1.</_><_>9 11 1 4 9.</_></rects></_>
<_><rects><_>10 6 3 5 -1.</_><_>11 6 1 5 3.</_></rects></_>
<_><rects><_>0 4 4 3 -1.</_><_>0 5 4 1 3.</_></rects></_>
<_><rects><_>0 0 4 6 -1.</_><_>0 2 4 2 3.</_></rects></_>
<_><rects><_>1 5 8 5 -1.</_><_>5 5 4 5 2.</_></rects></_>
<_><rects><_>14 8 4 5 -1.</_><_>16 8 2 5 2.</_></rects></_>
<_><rects><_>4 0 6 5 -1.</_><_>6 0 2 5 3.</_></rects></_>
<_><rects><_>2 2 8 3 -1.</_><_>2 3 8 1 3.</_></rects></_>
<_><rects><_>6 1 12 12 -1.</_><_>6 7 12 6 2.</_></rects></_>
<_><rects><_>6 0 10 9 -1.</_><_>6 3 10 3 3.</_></rects></_>
<_><rects><_>1 1 2 9 -1.</_><_>1 4 2 3 3.</_></rects></_>
<_><rects><_>0 16 6 4 -1.</_><_>2 16 2 4 3.</_></rects></_>
<_><rects><_>0 4 2 15 -1.</_><_>0 9 2 5 3.</_></rects></_>
<_><rects><_>9 5 3 6 -1.</_><_>10 5 1 6 3.</_></rects></_>
<_><rects><_>3 1 16 6 -1.</_><_>3 3 16 2 3.</_></rects></_>
<_><rects><_>12 9 4 8 -1.</_><_>12 13 4 4 2.</_></rects></_>
<_><rects><_>4 8 2 4 -1.</_><_>4 10 2 2 2.</_></rects></_>
<_><rects><_>9 11 9 9 -1.</_><_>12 14 3 3 9.</_></rects></_>
<_><rects><_>8 7 12 8 -1.</_><_>14 7 6 8 2.</_></rects></_>
<_><rects><_>4 6 9 9 -1.</_><_>7 9 3 3 9.</_></rects></_>
<_><rects><_>5 1 6 5 -1.</_><_>7 1 2 5 3.</_></rects></_>
<_><rects><_>7 5 3 6 -1.</_><_>8 5 1 6 3.</_></rects></_>
<_><rects><_>4 8 2 4 -1.</_><_>4 10 2 2 2.</_></rects></_>
<_><rects><_>3 8 9 12 -1.</_><_>6 12 3 4 9.</_></rects></_>
<_><rects><_>7 4 6 3 -1.</_><_>7 5 6 1 3.</_></rects></_>
<_><rects><_>9 1 9 5 -1.</_><_>12 1 3 5 3.</_></rects></_>
<_><rects><_>16 1 4 5 -1.</_><_>18 1 2 5 2.</_></rects></_>
<_><rects><_>6 1 8 3 -1.</_><_>6 2 8 1 3.</_></rects></_>
<_><rects><_>13 5 6 8 -1.</_><_>15 5 2 8 3.</_></rects></_>
<_><rects><_>4 1 4 3 -1.</_><_>4 2 4 1 3.</_></rects></_>
<_><rects><_>6 0 6 3 -1.</_><_>8 0 2 3 3.</_></rects></_>
<_><rects><_>3 8 3 5 -1.</_><_>4 8 1 5 3.</_></rects></_>
<_><rects><_>18 6 2 10 -1.</_><_>19 6 1 10 2.</_></rects></_>
<_><rects><_>2 0 6 8 -1.</_><_>4 0 2 8 3.</_></rects></_>
<_><rects><_>7 6 4 3 -1.</_><_>7 7 4 1 3.</_></rects></_>
<_><rects><_>11 8 4 4 -1.</_><_>11 10 4 2 2.</_></rects></_>
<_><rects><_>9 13 6 3 -1.</_><_>11 13 2 3 3.</_></rects></_>
<_><rects><_>1 18 12 2 -1.</_><_>1 19 12 1 2.</_></rects></_>
<_><rects><_>0 17 6 3 -1.</_><_>2 17 2 3 3.</_></rects></_>
<_><rects><_>5 8 15 3 -1.</_><_>10 8 5 3 3.</_></rects></_>
<_><rects><_>8 8 6 5 -1.</_><_>10 8 2 5 3.</_></rects></_>
<_><rects><_>2 11 8 4 -1.</_><_>2 13 8 2 2.</_></rects></_>
<_><rects><_>4 8 6 4 -1.</_><_>6 8 2 4 3.</_></rects></_>
<_><rects><_>6 1 8 8 -1.</_><_>10 1 4 8 2.</_></rects></_>
<_><rects><_>5 3 9 3 -1.</_><_>8 3 3 3 3.</_></rects></_>
<_><rects><_>7 2 6 12 -1.</_><_>9 2 2 12 3.</_></rects></_>
<_><rects><_>0 14 3 6 -1.</_><_>0 17 3 3 2.</_></rects></_>
<_><rects><_>14 18 6 2 -1.</_><_>16 18 2 2 3.</_></rects></_>
<_><rects><_>4 6 3 6 -1.</_><_>5 6 1 6 3.</_></rects></_>
<_><rects><_>6 16 12 2 -1.</_><_>6 17 12 1 2.</_></rects></_>
<_><rects><_>16 15 4 4 -1.</_><_>18 15 2 4 2.</_></rects></_>
<_><rects><_>1 7 10 6 -1.</_><_>6 7 5 6 2.</_></rects></_>
<_><rects><_>4 1 4 3 -1.</_><_>4 2 4 1 3.</_></rects></_>
<_><rects><_>7 2 9 9 -1.</_><_>10 5 3 3 9.</_></rects></_>
<_><rects><_>6 1 8 3 -1.</_><_>6 2 8 1 3.</_></rects></_>
<_><rects><_>8 4 12 10 -1.</_><_>8 9 12 5 2.</_></rects></_>
<_><rects><_>0 1 4 5 -1.</_><_>2 1 2 5 2.</_></rects></_>
<_><rects><_>14 7 2 4 -1.</_><_>14 9 2 2 2.</_></rects></_>
<_><rects><_>4 10 12 8 -1.</_><_>8 10 4 8 3.</_></rects></_>
<_><rects><_>15 8 3 6 -1.</_><_>16 8 1 6 3.</_></rects></_>
<_><rects><_>6 11 8 8 -1.</_><_>6 15 8 4 2.</_></rects></_>
<_><rects><_>0 8 6 10 -1.</_><_>2 8 2 10 3.</_></rects></_>
<_><rects><_>15 2 5 9 -1.</_><_>15 5 5 3 3.</_></rects></_>
<_><rects><_>0 3 3 4 -1.</_><_>0 5 3 2 2.</_></rects></_>
<_><rects><_>18 10 2 6 -1.</_><_>19 10 1 6 2.</_></rects></_>
<_><rects><_>1 6 18 9 -1.</_><_>7 9 6 3 9.</_></rects></_>
<_><rects><_>13 6 6 8 -1.</_><_>15 6 2 8 3.</_></rects></_>
<_><rects><_>5 10 2 10 -1.</_><_>5 15 2 5 2.</_></rects></_>
<_><rects><_>13 4 6 6 -1.</_><_>16 4 3 6 2.</_></rects></_>
<_><rects><_>15 18 5 2 -1.</_><_>15 19 5 1 2.</_></rects></_>
<_><rects><_>7 6 4 3 -1.</_><_>7 7 4 1 3.</_></rects></_>
<_><rects><_>7 12 12 5 -1.</_><_>11 12 4 5 3.</_></rects></_>
<_><rects><_>10 15 9 5 -1.</_><_>13 15 3 5 3.</_></rects></_>
<_><rects><_>1 8 4 6 -1.</_><_>3 8 2 6 2.</_></rects></_>
<_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects></_>
<_><rects><_>14 8 4 8 -1.</_><_>14 12 4 4 2.</_></rects></_>
<_><rects><_>6 1 8 3 -1.</_><_>6 2 8 1 3.</_></rects></_>
<_><rects><_>6 0 8 8 -1.</_><_>10 0 4 8 2.</_></rects></_>
<_><rects><_>11 7 3 4 -1.</_><_>12 7 1 4 3.</_></rects></_>
<_><rects><_>0 6 4 4 -1.</_><_>0 8 4 2 2.</_></rects></_>
<_><rects><_>1 5 6 8 -1.</_><_>4 5 3 8 2.</_></rects></_>
<_><rects><_>4 9 4 4 -1.</_><_>4 11 4 2 2.</_></rects></_>
<_><rects><_>14 2 6 4 -1.</_><_>16 2 2 4 3.</_></rects></_>
<_><rects><_>0 5 2 8 -1.</_><_>1 5 1 8 2.</_></rects></_>
<_><rects><_>3 12 9 6 -1.</_><_>6 12 3 6 3.</_></rects></_>
<_><rects><_>1 18 9 2 -1.</_><_>4 18 3 2 3.</_></rects></_>
<_><rects><_>11 4 8 16 -1.</_><_>11 12 8 8 2.</_></rects></_>
<_><rects><_>8 4 8 2 -1.</_><_>8 5 8 1 2.</_></rects></_>
<_><rects><_>4 7 12 3 -1.</_><_>8 8 4 1 9.</_></rects></_>
<_><rects><_>5 9 2 4 -1.</_><_>5 11 2 2 2.</_></rects></_>
<_><rects><_>1 17 12 3 -1.</_><_>5 18 4 1 9.</_></rects></_>
<_><rects><_>6 2 10 6 -1.</_><_>6 4 10 2 3.</_></rects></_>
<_><rects><_>8 6 8 6 -1.</_><_>8 9 8 3 2.</_></rects></_>
<_><rects><_>10 1 4 3 -1.</_><_>10 2 4 1 3.</_></rects></_>
<_><rects><_>10 8 10 6 -1.</_><_>15 8 5 6 2.</_></rects></_>
<_><rects><_>3 0 6 2 -1.</_><_>5 0 2 2 3.</_></rects></_>
<_><rects><_>3 0 9 5 -1.</_><_>6 0 3 5 3.</_></rects></_>
<_><rects><_>4 7 6 6 -1.</_><_>6 7 2 6 3.</_></rects></_>
<_><rects><_>0 0 5 3 -1.</_><_>0 1 5 1 3.</_></rects></_>
<_><rects><_>18 3 2 12 -1.</_><_>19 3 1 12 2.</_></rects></_>
<_><rects><_>14 1 6 5 -1.</_><_>16 1 2 5 3.</_></rects></_>
<_><rects><_>0 0 5 3 -1.</_><_>0 1 5 1 3.</_></rects></_>
<_><rects><_>12 6 6 6 -1.</_><_>14 8 2 2 9.</_></rects></_>
<_><rects><_>1 4 10 6 -1.</_><_>1 6 10 2 3.</_></rects></_>
<_><rects><_>0 5 12 6 -1.</_><_>0 7 12 2 3.</_></rects></_>
<_><rects><_>14 9 6 4 -1.</_><_>17 9 3 4 2.</_></rects></_>
<_><rects><_>0 18 4 2 -1.</_><_>0 19 4 1 2.</_></rects></_>
<_><rects><_>0 6 8 4 -1.</_><_>4 6 4 4 2.</_></rects></_>
<_><rects><_>9 2 9 2 -1.</_><_>12 2 3 2 3.</_></rects></_>
<_><rects><_>2 10 8 5 -1.</_><_>6 10 4 5 2.</_></rects></_>
<_><rects><_>12 11 2 6 -1.</_><_>12 14 2 3 2.</_></rects></_>
<_><rects><_>13 6 6 8 -1.</_><_>13 10 6 4 2.</_></rects></_>
<_><rects><_>17 2 2 6 -1.</_><_>17 4 2 2 3.</_></rects></_>
<_><rects><_>8 6 6 5 -1.</_><_>10 6 2 5 3.</_></rects></_>
<_><rects><_>9 0 6 6 -1.</_><_>9 2 6 2 3.</_></rects></_>
<_><rects><_>7 5 3 6 -1.</_><_>8 5 1 6 3.</_></rects></_>
<_><rects><_>11 0 6 8 -1.</_><_>13 0 2 8 3.</_></rects></_>
<_><rects><_>10 1 4 3 -1.</_><_>10 2 4 1 3.</_></rects></_>
<_><rects><_>11 8 5 4 -1.</_><_>11 10 5 2 2.</_></rects></_>
<_><rects><_>6 1 12 16 -1.</_><_>6 9 12 8 2.</_></rects></_>
<_><rects><_>7 5 3 6 -1.</_><_>8 5 1 6 3.</_></rects></_>
<_><rects><_>4 0 9 12 -1.</_><_>7 4 3 4 9.</_></rects></_>
<_><rects><_>3 17 6 3 -1.</_><_>5 17 2 3 3.</_></rects></_>
<_><rects><_>3 7 5 6 -1.</_><_>3 10 5 3 2.</_></rects></_>
<_><rects><_>5 7 4 4 -1.</_><_>5 9 4 2 2.</_></rects></_>
<_><rects><_>3 2 9 5 -1.</_><_>6 2 3 5 3.</_></rects></_>
<_><rects><_>6 7 9 2 -1.</_><_>9 7 3 2 3.</_></rects></_>
<_><rects><_>0 14 4 5 -1.</_><_>2 14 2 5 2.</_></rects></_>
<_><rects><_>6 11 12 5 -1.</_><_>10 11 4 5 3.</_></rects></_>
<_><rects><_>1 10 15 2 -1.</_><_>6 10 5 2 3.</_></rects></_>
<_><rects><_>1 3 3 9 -1.</_><_>1 6 3 3 3.</_></rects></_>
<_><rects><_>11 7 5 12 -1.</_><_>11 13 5 6 2.</_></rects></_>
<_><rects><_>0 7 2 8 -1.</_><_>1 7 1 8 2.</_></rects></_>
<_><rects><_>18 6 2 12 -1.</_><_>19 6 1 12 2.</_></rects></_>
<_><rects><_>6 12 4 6 -1.</_><_>6 15 4 3 2.</_></rects></_>
<_><rects><_>7 7 12 10 -1.</_><_>13 7 6 10 2.</_></rects></_>
<_><rects><_>12 9 6 5 -1.</_><_>14 9 2 5 3.</_></rects></_>
<_><rects><_>10 2 10 6 -1.</_><_>10 5 10 3 2.</_></rects></_>
<_><rects><_>2 11 6 2 -1.</_><_>4 11 2 2 3.</_></rects></_>
<_><rects><_>3 5 15 9 -1.</_><_>8 8 5 3 9.</_></rects></_>
<_><rects><_>3 7 12 12 -1.</_><_>7 11 4 4 9.</_></rects></_>
<_><rects><_>1 17 18 3 -1.</_><_>7 17 6 3 3.</_></rects></_>
<_><rects><_>3 8 5 4 -1.</_><_>3 10 5 2 2.</_></rects></_>
<_><rects><_>2 2 10 6 -1.</_><_>2 4 10 2 3.</_></rects></_>
<_><rects><_>3 12 9 6 -1.</_><_>6 12 3 6 3.</_></rects></_>
<_><rects><_>2 1 2 9 -1.</_><_>2 4 2 3 3.</_></rects></_>
<_><rects><_>0 16 2 4 -1.</_><_>0 18 2 2 2.</_></rects></_>
<_><rects><_>14 17 6 2 -1.</_><_>17 17 3 2 2.</_></rects></_>
<_><rects><_>8 6 6 6 -1.</_><_>10 6 2 6 3.</_></rects></_>
<_><rects><_>5 7 9 4 -1.</_><_>8 7 3 4 3.</_></rects></_>
<_><rects><_>0 1 8 8 -1.</_><_>4 1 4 8 2.</_></rects></_>
<_><rects><_>11 8 3 4 -1.</_><_>12 8 1 4 3.</_></rects></_>
<_><rects><_>6 0 9 2 -1.</_><_>9 0 3 2 3.</_></rects></_>
<_><rects><_>2 1 9 3 -1.</_><_>5 1 3 3 3.</_></rects></_>
<_><rects><_>5 14 8 3 -1.</_><_>9 14 4 3 2.</_></rects></_>
<_><rects><_>3 6 10 6 -1.</_><_>3 9 10 3 2.</_></rects></_>
<_><rects><_>14 2 4 6 -1.</_><_>16 2 2 6 2.</_></rects></_>
<_><rects><_>2 0 18 9 -1.</_><_>8 3 6 3 9.</_></rects></_>
<_><rects><_>18 4 2 12 -1.</_><_>18 8 2 4 3.</_></rects></_>
<_><rects><_>16 0 4 9 -1.</_><_>16 3 4 3 3.</_></rects></_>
<_><rects><_>17 14 2 6 -1.</_><_>17 17 2 3 2.</_></rects></_>
<_><rects><_>1 9 8 4 -1.</_><_>1 11 8 2 2.</_></rects></_>
<_><rects><_>6 4 6 8 -1.</_><_>8 4 2 8 3.</_></rects></_>
<_><rects><_>14 9 3 4 -1.</_><_>14 11 3 2 2.</_></rects></_>
<_><rects><_>12 0 6 6 -1.</_><_>14 0 2 6 3.</_></rects></_>
<_><rects><_>0 9 6 4 -1.</_><_>3 9 3 4 2.</_></rects></_>
<_><rects><_>0 0 9 6 -1.</_><_>3 0 3 6 3.</_></rects></_>
<_><rects><_>14 1 4 2 -1.</_><_>14 2 4 1 2.</_></rects></_>
<_><rects><_>2 10 3 5 -1.</_><_>3 10 1 5 3.</_></rects></_>
<_><rects><_>3 0 6 3 -1.</_><_>5 0 2 3 3.</_></rects></_>
<_><rects><_>12 3 2 12 -1.</_><_>12 9 2 6 2.</_></rects></_>
<_><rects><_>8 0 6 3 -1.</_><_>8 1 6 1 3.</_></rects></_>
<_><rects><_>3 8 4 8 -1.</_><_>3 12 4 4 2.</_></rects></_>
<_><rects><_>5 1 15 12 -1.</_><_>10 5 5 4 9.</_></rects></_>
<_><rects><_>5 8 15 4 -1.</_><_>10 8 5 4 3.</_></rects></_>
<_><rects><_>7 3 9 4 -1.</_><_>10 3 3 4 3.</_></rects></_>
<_><rects><_>1 4 3 6 -1.</_><_>1 6 3 2 3.</_></rects></_>
<_><rects><_>14 9 3 4 -1.</_><_>14 11 3 2 2.</_></rects></_>
<_><rects><_>8 0 6 3 -1.</_><_>8 1 6 1 3.</_></rects></_>
<_><rects><_>17 9 2 6 -1.</_><_>18 9 1 6 2.</_></rects></_>
<_><rects><_>11 3 3 10 -1.</_><_>12 3 1 10 3.</_></rects></_>
<_><rects><_>9 2 9 3 -1.</_><_>12 2 3 3 3.</_></rects></_>
<_><rects><_>0 4 2 16 -1.</_><_>1 4 1 16 2.</_></rects></_>
<_><rects><_>1 3 12 6 -1.</_><_>5 3 4 6 3.</_></rects></_>
<_><rects><_>10 0 6 12 -1.</_><_>12 4 2 4 9.</_></rects></_>
<_><rects><_>12 4 6 6 -1.</_><_>14 4 2 6 3.</_></rects></_>
<_><rects><_>7 6 6 5 -1.</_><_>9 6 2 5 3.</_></rects></_>
<_><rects><_>8 8 2 4 -1.</_><_>9 8 1 4 2.</_></rects></_>
<_><rects><_>11 7 5 12 -1.</_><_>11 13 5 6 2.</_></rects></_>
<_><rects><_>9 6 2 12 -1.</_><_>9 12 2 6 2.</_></rects></_>
<_><rects><_>1 14 3 4 -1.</_><_>2 14 1 4 3.</_></rects></_>
<_><rects><_>4 8 6 2 -1.</_><_>6 8 2 2 3.</_></rects></_>
<_><rects><_>0 2 12 8 -1.</_><_>0 6 12 4 2.</_></rects></_>
<_><rects><_>1 8 18 3 -1.</_><_>7 8 6 3 3.</_></rects></_>
<_><rects><_>13 5 6 10 -1.</_><_>15 5 2 10 3.</_></rects></_>
<_><rects><_>16 2 4 4 -1.</_><_>18 2 2 4 2.</_></rects></_>
<_><rects><_>17 0 2 6 -1.</_><_>17 2 2 2 3.</_></rects></_>
<_><rects><_>14 0 6 2 -1.</_><_>14 1 6 1 2.</_></rects></_>
</features>
</cascade></opencv_storage>
